level:
  parser: 4
  name: Pinball
  author: Boostercade
  description: Round posts scatter the ball. The gold ones pay, and bounce you just once.
  timelimit: 3000
  par: { shots: 1, bumps: 8 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 320
        y: 60
        radius: 12
    objects:
      - circle:
          x: 320
          y: 230
          radius: 45
      - circle:
          x: 170
          y: 330
          radius: 35
      - circle:
          x: 470
          y: 330
          radius: 35
      - rect:
          x: 130
          y: 470
          width: 270
          height: 14
          angle: 22
      - rect:
          x: 510
          y: 470
          width: 270
          height: 14
          angle: -22
    targets:
      - target:
          circle:
            x: 150
            y: 150
            radius: 27
            colliding: true
          points: 30
          final: false
      - target:
          circle:
            x: 490
            y: 150
            radius: 27
            colliding: true
          points: 30
          final: false
      - target:
          circle:
            x: 320
            y: 370
            radius: 22
            colliding: true
          points: 30
          final: false
      - target:
          circle:
            x: 320
            y: 490
            radius: 27
          points: 100
