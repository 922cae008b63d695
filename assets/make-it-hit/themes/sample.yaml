# The theme menu's preview, with one of everything.
level:
  parser: 4
  name: Sample
  timelimit: 1000
  map:
    width: 290
    height: 470
    border: 10
    player:
      circle: { x: 145, y: 345, radius: 12 }
    objects:
      - triangle: { corners: [[10, 10], [150, 10], [10, 150]] }
      - rect: { x: 70, y: 430, width: 120, height: 60, angle: 0 }
      - rect: { x: 225, y: 435, width: 110, height: 50, angle: 0, reflection: 0 }
      - rect: { x: 245, y: 165, width: 70, height: 30, angle: 0, colliding: false }
      - circle: { x: 65, y: 320, radius: 32, reflection: 2 }
      - circle: { x: 65, y: 205, radius: 27, mass: 1 }
      - circle: { x: 225, y: 250, radius: 27, mass: -1 }
    targets:
      - target:
          circle: { x: 215, y: 80, radius: 37 }
          points: 100
      - target:
          circle: { x: 145, y: 170, radius: 17 }
          points: 25
          final: false
      - target:
          triangle: { corners: [[190, 380], [270, 380], [230, 310]] }
          points: -25
          final: false
