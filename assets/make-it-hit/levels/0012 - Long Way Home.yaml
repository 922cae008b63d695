level:
  parser: 4
  name: Long Way Home
  author: Boostercade
  description: Something huge lies under the floor, and all things fall toward it. Use what you have learnt.
  timelimit: 4000
  par: { shots: 3, bumps: 9 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle:
        x: 70
        y: 440
        radius: 12
        mass: 2
    objects:
      - circle:
          x: 320
          y: 2500
          radius: 50
          mass: 1800
      - rect:
          x: 190
          y: 390
          width: 20
          height: 280
          angle: 0
      - rect:
          x: 450
          y: 150
          width: 20
          height: 280
          angle: 0
      - rect:
          x: 450
          y: 410
          width: 20
          height: 240
          angle: 0
          colliding: false
      - circle:
          x: 320
          y: 130
          radius: 27
          mass: -90
      - rect:
          x: 590
          y: 260
          width: 90
          height: 14
          angle: 20
      - circle:
          x: 320
          y: 490
          radius: 40
    targets:
      - target:
          circle:
            x: 130
            y: 170
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 320
            y: 300
            radius: 22
            colliding: true
          points: 40
          final: false
      - target:
          rect:
            x: 545
            y: 515
            width: 170
            height: 30
            angle: 0
          points: -60
          final: false
      - target:
          circle:
            x: 510
            y: 330
            radius: 17
          points: 25
          final: false
      - target:
          circle:
            x: 560
            y: 80
            radius: 32
          points: 100
