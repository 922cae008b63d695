import makeItHit from '../../firmware/games/make-it-hit/index.js';
import { Simulator } from '../../simulator/core/simulator.js';

export const circle = (x, y, radius, more = {}) => ({
  kind: 'circle',
  x,
  y,
  radius,
  mass: 0,
  colliding: true,
  ...more,
});

export const rect = (x, y, width, height, angle = 0, more = {}) => ({
  kind: 'rect',
  x,
  y,
  width,
  height,
  angle,
  mass: 0,
  colliding: true,
  ...more,
});

/** Its corners are as a file gives them: [[x, y], [x, y], [x, y]]. */
export const triangle = (corners, more = {}) => ({
  kind: 'triangle',
  x: (corners[0][0] + corners[1][0] + corners[2][0]) / 3,
  y: (corners[0][1] + corners[1][1] + corners[2][1]) / 3,
  corners: corners.map(([x, y]) => ({ x, y })),
  mass: 0,
  colliding: true,
  ...more,
});

export const target = (shape, points = 100, { final = true, colliding = false } = {}) => ({
  shape: { ...shape, colliding },
  points,
  final,
});

/** The map of the original's reference cases, with whatever is given put into it. */
export const levelWith = ({ ball = {}, ...more } = {}) => ({
  name: 'Test',
  author: '',
  description: '',
  timeLimitMs: 2000,
  width: 500,
  height: 500,
  border: 10,
  ball: { x: 100, y: 100, radius: 10, mass: 1, ...ball },
  objects: [],
  targets: [],
  ...more,
});

/** The game as `--level FILE` starts it. */
export const inLevel = (level, options = {}) =>
  new Simulator(makeItHit, { level: { levels: [level], startsAtOnce: true }, ...options });

/** It takes one tick, and leaves the pointer where it is. */
export function click(sim, x, y) {
  sim.pointer(x, y, true);
  sim.step();
  sim.pointer(x, y, false);
}

export function shootAndWait(sim) {
  sim.press('stick');
  while (sim.state.screen === 'game') sim.step();
  sim.step(20);
  return sim;
}

/** A level file with one of everything. The tests know its line numbers. */
export const LEVEL_YAML = `level:
    parser: 3
    name: What's that, then?
    author: Nobody
    description: A bit of everything.
    date: 2013-04-06
    version: 1
    timelimit: 2000
    map:
        border: 10
        width: 500
        height: 400
        objects:
            - rect:
                x: 250
                y: 300
                width: 80
                height: 10
                angle: -22.5
                colliding: false
            - circle:
                x: -300
                y: 100
                radius: 20
                mass: -4
        player:
            circle:
                x: 100
                y: 100
                radius: 10
        targets:
            - target:
                circle:
                    x: 400
                    y: 100
                    radius: 30
                points: 100
            - target:
                rect:
                    x: 50
                    y: 350
                    width: 20
                    height: 40
                    angle: 0
                    colliding: true
                points: -50
                final: false
`;
