level:
  parser: 4
  name: Contrary
  author: Boostercade
  description: This ball has negative mass. It flies away from where you aim, so aim the other way.
  timelimit: 1800
  par: { shots: 1, bumps: 2 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 320
        y: 420
        radius: 12
        mass: -1
    objects:
      - rect:
          x: 320
          y: 250
          width: 300
          height: 20
          angle: 0
      - rect:
          x: 180
          y: 175
          width: 20
          height: 170
          angle: 0
      - rect:
          x: 460
          y: 175
          width: 20
          height: 170
          angle: 0
      - circle:
          x: 90
          y: 470
          radius: 27
          mass: 60
      - circle:
          x: 550
          y: 470
          radius: 27
          mass: 60
    targets:
      - target:
          circle:
            x: 90
            y: 200
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 550
            y: 200
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 320
            y: 170
            radius: 32
          points: 100
