level:
  parser: 4
  name: Kick
  author: Boostercade
  description: This ball is heavy and slow. Striped bumpers throw it back twice as fast, so start the wrong way.
  theme: neon
  timelimit: 3000
  par: { shots: 1, bumps: 3 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle: { x: 250, y: 460, radius: 12, mass: 4 }
    objects:
      - rect: { x: 8, y: 471, width: 120, height: 150, angle: -9, reflection: 2 }
      - rect: { x: 630, y: 359, width: 120, height: 150, angle: 8, reflection: 2 }
      - rect: { x: 8, y: 192, width: 120, height: 150, angle: -2, reflection: 2 }
      - triangle: { corners: [[10, 290], [340, 335], [10, 370]] }
      - triangle: { corners: [[630, 170], [290, 205], [630, 250]] }
    targets:
      - target:
          circle: { x: 400, y: 387, radius: 17 }
          points: 25
          final: false
      - target:
          circle: { x: 320, y: 270, radius: 17 }
          points: 25
          final: false
      - target:
          circle: { x: 550, y: 90, radius: 47 }
          points: 100
