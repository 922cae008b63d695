// How each kind of shape is coloured. Kinds differ in pattern as well as hue, where there is room.

import { COLOUR } from './art.js';
import type { Shape, Target } from './level.js';

/**
 * Gives the colour of one pixel of a shape, if any. `depth` is the pixel's distance inside the
 * shape's edge, and `deepest` the greatest such distance, in pixels.
 */
export type Shader = (depth: number, deepest: number, x: number, y: number) => number | undefined;

const RIM_PX = 1;
const RING_PX = 1.4;
const ROOMY_PX = 3;

const PLAIN = { light: COLOUR.steel, dark: COLOUR.slate, core: COLOUR.slate };
const ATTRACTING = { light: COLOUR.violet, dark: COLOUR.darkViolet, core: COLOUR.ink };
const REPELLING = { light: COLOUR.cyan, dark: COLOUR.darkCyan, core: COLOUR.white };

/** `pull` is positive if the shape attracts this ball, and negative if it repels it. */
export const tonesOf = (pull: number): Readonly<Record<keyof typeof PLAIN, number>> =>
  pull === 0 ? PLAIN : pull > 0 ? ATTRACTING : REPELLING;

export function objectShader({ colliding }: Shape, pull: number): Shader {
  const { light, dark, core } = tonesOf(pull);
  if (colliding) {
    return (depth, deepest) =>
      depth < RIM_PX ? light : deepest > 2 && depth > 0.6 * deepest ? core : dark;
  }
  return (depth, deepest, x, y) => {
    if ((x + y) % 2 === 0) return depth < RIM_PX && deepest > 2 ? light : dark;
    return COLOUR.grid;
  };
}

export function targetShader({ shape, points, final }: Target): Shader {
  const [light, dark] =
    points < 0
      ? [COLOUR.red, COLOUR.darkRed]
      : final
        ? [COLOUR.green, COLOUR.darkGreen]
        : [COLOUR.gold, COLOUR.amber];
  return (depth, deepest, x, y) => {
    // With a white rim a tiny one would look like the ball, so it has a white eye instead.
    if (shape.colliding && deepest < 2) return depth > deepest - RIM_PX / 2 ? COLOUR.white : light;
    if (depth < RIM_PX) return shape.colliding ? COLOUR.white : light;
    const isRoomy = deepest > ROOMY_PX;
    if (shape.colliding && isRoomy && depth < 2 * RIM_PX) return dark;
    if (!final) return points >= 0 || (x + y) % 3 === 0 ? light : dark;
    const ring = Math.floor((deepest - depth) / RING_PX);
    // A small one with a white eye would look like the ball.
    if (ring === 0) return isRoomy ? COLOUR.white : deepest > 1.5 ? dark : light;
    return ring % 2 === 0 ? light : dark;
  };
}

/** A target that has been hit. */
export const SPENT_SHADER: Shader = (depth) => (depth < RIM_PX ? COLOUR.grid : undefined);

/** A ball of negative mass is hollow. */
export const ballShader =
  (mass: number): Shader =>
  (depth) =>
    mass < 0 && depth >= RIM_PX ? COLOUR.ink : COLOUR.white;
