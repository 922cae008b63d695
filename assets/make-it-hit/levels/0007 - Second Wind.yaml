level:
  parser: 4
  name: Second Wind
  author: Boostercade
  description: One shot is too little for this heavy ball. In flight, bend the stick to stop time, then fire again.
  timelimit: 3000
  par: { shots: 3, bumps: 3 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 80
        y: 90
        radius: 12
        mass: 2
    objects:
      - rect:
          x: 240
          y: 185
          width: 460
          height: 20
          angle: 0
      - rect:
          x: 400
          y: 360
          width: 460
          height: 20
          angle: 0
    targets:
      - target:
          circle:
            x: 550
            y: 185
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 90
            y: 360
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 560
            y: 450
            radius: 32
          points: 100
