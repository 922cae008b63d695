level:
  parser: 4
  name: Jackpot
  author: Boostercade
  description: A whole pinball table. Fire up the lane, then stop time and steer. The dead slopes lead down to the bullseye.
  theme: neon
  timelimit: 2500
  par: { shots: 2, bumps: 8 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle: { x: 595, y: 490, radius: 12 }
    objects:
      - circle: { x: 320, y: 20000, radius: 50, mass: 10000 }
      - rect: { x: 550, y: 340, width: 20, height: 380, angle: 0 }
      - triangle: { corners: [[510, 10], [630, 10], [630, 130]] }
      - triangle: { corners: [[10, 10], [130, 10], [10, 130]] }
      - circle: { x: 180, y: 190, radius: 35, reflection: 1.5 }
      - circle: { x: 370, y: 190, radius: 35, reflection: 1.5 }
      - circle: { x: 275, y: 290, radius: 27, mass: -60 }
      - triangle: { corners: [[10, 400], [235, 490], [10, 490]], reflection: 0 }
      - triangle: { corners: [[540, 400], [315, 490], [540, 490]], reflection: 0 }
      - rect: { x: 122, y: 510, width: 225, height: 40, angle: 0 }
      - rect: { x: 428, y: 510, width: 225, height: 40, angle: 0 }
      - triangle: { corners: [[215, 405], [335, 405], [275, 360]] }
    targets:
      - target:
          circle: { x: 275, y: 70, radius: 17 }
          points: 25
          final: false
      - target:
          circle: { x: 275, y: 190, radius: 22 }
          points: 75
          final: false
      - target:
          circle: { x: 100, y: 300, radius: 22, colliding: true }
          points: 40
          final: false
      - target:
          circle: { x: 450, y: 300, radius: 22, colliding: true }
          points: 40
          final: false
      - target:
          triangle: { corners: [[10, 180], [10, 270], [60, 225]] }
          points: -40
          final: false
      - target:
          triangle: { corners: [[540, 180], [540, 270], [490, 225]] }
          points: -40
          final: false
      - target:
          circle: { x: 275, y: 500, radius: 27 }
          points: 100
