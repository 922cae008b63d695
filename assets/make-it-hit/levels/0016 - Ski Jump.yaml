level:
  parser: 4
  name: Ski Jump
  author: Boostercade
  description: Things fall here. Land on the dead slope, ride it down, and take off over the thorns. Dive hard to jump far.
  theme: blueprint
  timelimit: 2000
  par: { shots: 1, bumps: 1 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle: { x: 50, y: 70, radius: 12, mass: 2 }
    objects:
      - circle: { x: 320, y: 20000, radius: 50, mass: 18000 }
      - triangle: { corners: [[10, 190], [215, 530], [10, 530]], reflection: 0 }
      - triangle: { corners: [[10, 310], [290, 530], [10, 530]], reflection: 0 }
      - triangle: { corners: [[10, 410], [350, 530], [10, 530]], reflection: 0 }
      - rect: { x: 180, y: 505, width: 340, height: 50, angle: 0, reflection: 0 }
      - triangle: { corners: [[170, 510], [350, 445], [350, 510]], reflection: 0 }
      - triangle: { corners: [[245, 510], [350, 425], [350, 510]], reflection: 0 }
      - rect: { x: 615, y: 270, width: 30, height: 520, angle: 0, reflection: 0 }
      - rect: { x: 300, y: 150, width: 30, height: 280, angle: 0 }
    targets:
      - target:
          circle: { x: 115, y: 320, radius: 17 }
          points: 25
          final: false
      - target:
          circle: { x: 430, y: 345, radius: 17 }
          points: 25
          final: false
      - target:
          triangle: { corners: [[350, 530], [412, 530], [381, 470]] }
          points: -20
          final: false
      - target:
          triangle: { corners: [[412, 530], [474, 530], [443, 470]] }
          points: -20
          final: false
      - target:
          triangle: { corners: [[474, 530], [536, 530], [505, 470]] }
          points: -20
          final: false
      - target:
          triangle: { corners: [[536, 530], [598, 530], [567, 470]] }
          points: -20
          final: false
      - target:
          circle: { x: 545, y: 320, radius: 32 }
          points: 100
