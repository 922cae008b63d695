level:
  parser: 4
  name: Prisms
  author: Boostercade
  description: A triangle's slope turns the ball, and its tip scatters it. One straight shot can go all the way round.
  theme: blueprint
  timelimit: 2500
  par: { shots: 1, bumps: 4 }
  map:
    width: 640
    height: 540
    border: 10
    player:
      circle: { x: 60, y: 460, radius: 12 }
    objects:
      - triangle: { corners: [[630, 370], [630, 530], [470, 530]] }
      - triangle: { corners: [[470, 10], [630, 10], [630, 170]] }
      - triangle: { corners: [[10, 10], [170, 10], [10, 170]] }
      - triangle: { corners: [[10, 210], [170, 370], [10, 370]] }
      - triangle: { corners: [[10, 370], [470, 370], [10, 405]] }
      - triangle: { corners: [[470, 170], [470, 370], [405, 370]] }
      - triangle: { corners: [[180, 170], [470, 170], [457, 210]] }
    targets:
      - target:
          triangle: { corners: [[530, 290], [590, 290], [560, 240]] }
          points: 25
          final: false
      - target:
          triangle: { corners: [[345, 50], [345, 110], [295, 80]] }
          points: 25
          final: false
      - target:
          triangle: { corners: [[290, 225], [290, 345], [390, 285]] }
          points: 100
