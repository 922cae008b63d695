level:
  parser: 4
  name: First Shot
  author: Boostercade
  description: Left and right turn the arrow. Press the stick to fire at the bullseye, or click on it. The clock waits for your shot.
  timelimit: 3000
  par: { shots: 1, bumps: 0 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 130
        y: 400
        radius: 12
    objects:
    targets:
      - target:
          circle:
            x: 490
            y: 170
            radius: 42
          points: 100
