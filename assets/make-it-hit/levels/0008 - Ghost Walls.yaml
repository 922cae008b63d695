level:
  parser: 4
  name: Ghost Walls
  author: Boostercade
  description: Chequered walls are not really there. Look for the way in.
  timelimit: 1200
  par: { shots: 1, bumps: 2 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 80
        y: 460
        radius: 12
    objects:
      - rect:
          x: 220
          y: 170
          width: 20
          height: 320
          angle: 0
      - rect:
          x: 220
          y: 430
          width: 20
          height: 200
          angle: 0
          colliding: false
      - rect:
          x: 430
          y: 110
          width: 20
          height: 200
          angle: 0
          colliding: false
      - rect:
          x: 430
          y: 370
          width: 20
          height: 320
          angle: 0
      - rect:
          x: 325
          y: 330
          width: 190
          height: 20
          angle: 0
          colliding: false
      - circle:
          x: 535
          y: 270
          radius: 45
          colliding: false
    targets:
      - target:
          circle:
            x: 325
            y: 230
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 550
            y: 80
            radius: 32
          points: 100
