level:
  parser: 4
  name: Gold and Thorns
  author: Boostercade
  description: Gold adds to your score and red takes from it. Only the bullseye ends the level.
  timelimit: 2500
  par: { shots: 1, bumps: 1 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 70
        y: 300
        radius: 12
    objects:
    targets:
      - target:
          rect:
            x: 320
            y: 320
            width: 50
            height: 200
            angle: 0
          points: -80
          final: false
      - target:
          circle:
            x: 200
            y: 420
            radius: 32
          points: -40
          final: false
      - target:
          circle:
            x: 440
            y: 420
            radius: 32
          points: -40
          final: false
      - target:
          circle:
            x: 170
            y: 190
            radius: 17
          points: 20
          final: false
      - target:
          circle:
            x: 250
            y: 100
            radius: 17
          points: 20
          final: false
      - target:
          circle:
            x: 390
            y: 100
            radius: 17
          points: 20
          final: false
      - target:
          circle:
            x: 470
            y: 190
            radius: 17
          points: 20
          final: false
      - target:
          circle:
            x: 570
            y: 300
            radius: 32
          points: 100
