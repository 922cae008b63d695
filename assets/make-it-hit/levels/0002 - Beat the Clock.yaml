level:
  parser: 4
  name: Beat the Clock
  author: Boostercade
  description: Only half a second! Push up for more power. With a mouse, distance sets the power, so click well beyond the bullseye.
  timelimit: 500
  par: { shots: 1, bumps: 0 }
  map:
    width: 640
    height: 300
    border: 10
    player:
      circle:
        x: 70
        y: 150
        radius: 12
    objects:
      - rect:
          x: 260
          y: 50
          width: 220
          height: 80
          angle: 0
      - rect:
          x: 260
          y: 250
          width: 220
          height: 80
          angle: 0
    targets:
      - target:
          circle:
            x: 450
            y: 150
            radius: 32
          points: 100
