level:
  parser: 4
  name: Keep Away
  author: Boostercade
  description: Blue masses push the ball away. Lean on them to steer.
  timelimit: 1600
  par: { shots: 1, bumps: 0 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 80
        y: 100
        radius: 12
    objects:
      - circle:
          x: 300
          y: 470
          radius: 32
          mass: -400
      - circle:
          x: 580
          y: 470
          radius: 32
          mass: -120
      - rect:
          x: 320
          y: 130
          width: 24
          height: 240
          angle: 0
    targets:
      - target:
          circle:
            x: 320
            y: 310
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 540
            y: 90
            radius: 32
          points: 100
