level:
  parser: 4
  name: Bank Shot
  author: Boostercade
  description: No way through? Bounce off the ceiling. Each bump that a level needs is worth 2 points.
  timelimit: 1500
  par: { shots: 1, bumps: 1 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 110
        y: 430
        radius: 12
    objects:
      - rect:
          x: 320
          y: 340
          width: 30
          height: 380
          angle: 0
    targets:
      - target:
          circle:
            x: 530
            y: 430
            radius: 32
          points: 100
