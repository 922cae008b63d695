level:
  parser: 4
  name: Mirrors
  author: Boostercade
  description: A slanted wall turns the ball around a corner. Two of them make a periscope.
  timelimit: 1800
  par: { shots: 1, bumps: 2 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 70
        y: 460
        radius: 12
    objects:
      - rect:
          x: 140
          y: 270
          width: 260
          height: 240
          angle: 0
      - rect:
          x: 500
          y: 270
          width: 260
          height: 240
          angle: 0
      - rect:
          x: 338
          y: 478
          width: 110
          height: 14
          angle: -45
      - rect:
          x: 302
          y: 62
          width: 110
          height: 14
          angle: -45
    targets:
      - target:
          circle:
            x: 560
            y: 80
            radius: 32
          points: 100
