level:
  parser: 4
  name: Soft Touch
  author: Boostercade
  description: Black walls are dead. The ball does not bounce off them, but slides along. Come in at a slant to keep its speed.
  theme: castle
  timelimit: 2000
  par: { shots: 1, bumps: 1 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle: { x: 70, y: 250, radius: 12 }
    objects:
      - rect: { x: 320, y: 505, width: 620, height: 50, angle: 0, reflection: 0 }
      - triangle: { corners: [[430, 530], [630, 330], [630, 530]], reflection: 0 }
      - rect: { x: 605, y: 270, width: 50, height: 520, angle: 0, reflection: 0 }
      - rect: { x: 375, y: 215, width: 130, height: 410, angle: 0 }
      - rect: { x: 450, y: 175, width: 140, height: 330, angle: 0 }
      - triangle: { corners: [[440, 420], [520, 340], [380, 300]] }
    targets:
      - target:
          circle: { x: 330, y: 455, radius: 15 }
          points: 20
          final: false
      - target:
          circle: { x: 420, y: 455, radius: 15 }
          points: 20
          final: false
      - target:
          circle: { x: 555, y: 290, radius: 15 }
          points: 20
          final: false
      - target:
          circle: { x: 550, y: 110, radius: 27 }
          points: 100
