level:
  parser: 4
  name: Slingshot
  author: Boostercade
  description: A violet mass pulls the ball. Swing around it to reach the far side. The dots show the curve.
  timelimit: 2500
  par: { shots: 1, bumps: 0 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 170
        y: 400
        radius: 12
        mass: 2
    objects:
      - circle:
          x: 320
          y: 230
          radius: 45
          mass: 300
      - rect:
          x: 320
          y: 400
          width: 24
          height: 260
          angle: 0
    targets:
      - target:
          circle:
            x: 320
            y: 90
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 470
            y: 400
            radius: 32
          points: 100
