level:
  parser: 4
  name: Trampolines
  author: Boostercade
  description: These bumpers are gentler, but each bounce is higher than the last. Hop across all three. The floor is dead.
  theme: billiards
  timelimit: 4000
  par: { shots: 1, bumps: 3 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle: { x: 45, y: 400, radius: 12, mass: 8 }
    objects:
      - circle: { x: 320, y: 20000, radius: 50, mass: 27000 }
      - rect: { x: 320, y: 515, width: 620, height: 30, angle: 0, reflection: 0 }
      - rect: { x: 105, y: 485, width: 70, height: 30, angle: 0, reflection: 1.4 }
      - rect: { x: 255, y: 485, width: 80, height: 30, angle: 0, reflection: 1.4 }
      - rect: { x: 450, y: 485, width: 100, height: 30, angle: 0, reflection: 1.4 }
      - triangle: { corners: [[150, 500], [205, 500], [177, 430]] }
      - triangle: { corners: [[310, 500], [385, 500], [347, 350]] }
      - triangle: { corners: [[530, 500], [630, 500], [630, 170]] }
    targets:
      - target:
          circle: { x: 177, y: 345, radius: 17 }
          points: 25
          final: false
      - target:
          circle: { x: 350, y: 235, radius: 17 }
          points: 25
          final: false
      - target:
          circle: { x: 560, y: 80, radius: 37 }
          points: 100
