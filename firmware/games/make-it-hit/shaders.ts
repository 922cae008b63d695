// How each kind of shape is coloured. Kinds differ in pattern as well as hue, where there is room.

import { COLOUR } from './art.js';
import type { Shape, Target } from './level.js';
import type { Theme } from './themes.js';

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

export function objectShader(shape: Shape, pull: number, theme: Theme): Shader {
  const { light, dark, core } = tonesOf(pull);
  if (shape.colliding && pull === 0) return wallShader(shape, theme);
  if (shape.colliding) {
    return withReflection(shape, (depth, deepest) =>
      depth < RIM_PX ? light : deepest > 2 && depth > 0.6 * deepest ? core : dark,
    );
  }
  return (depth, deepest, x, y) => {
    if ((x + y) % 2 === 0) return depth < RIM_PX && deepest > 2 ? light : dark;
    return COLOUR.grid;
  };
}

function wallShader({ reflection = 1 }: Shape, theme: Theme): Shader {
  return (depth, deepest, x, y) => {
    const isRim = depth < RIM_PX;
    if (reflection === 1) return isRim ? COLOUR.steel : theme.wallAt(x, y);
    if (reflection < 1) return isRim ? dashAt(reflection, x, y) : COLOUR.ink;
    if (deepest < 2) return dashAt(reflection, x, y);
    return isRim || (x + 3 * y) % 4 < 2 ? COLOUR.white : COLOUR.ink;
  };
}

/** Of the edge of a bumper or a soft shape. No upright or diagonal line is all of one colour. */
function dashAt(reflection: number, x: number, y: number): number {
  const isDash = (x + 2 * y) % 5 < 3;
  if (reflection > 1) return isDash ? COLOUR.white : COLOUR.slate;
  return isDash ? COLOUR.slate : COLOUR.steel;
}

export function targetShader({ shape, points, final }: Target): Shader {
  const [light, dark] =
    points < 0
      ? [COLOUR.red, COLOUR.darkRed]
      : final
        ? [COLOUR.green, COLOUR.darkGreen]
        : [COLOUR.gold, COLOUR.amber];
  return withReflection(shape, (depth, deepest, x, y) => {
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
  });
}

/** A mass or a target shows its reflection in a band around it, if that leaves room for the rest. */
function withReflection({ colliding, reflection = 1 }: Shape, inside: Shader): Shader {
  if (!colliding || reflection === 1) return inside;
  return (depth, deepest, x, y) => {
    if (deepest < ROOMY_PX) return inside(depth, deepest, x, y);
    const rimPx = deepest > 5 ? 2 * RIM_PX : RIM_PX;
    // The band takes the place of its own rim.
    if (depth >= rimPx) return inside(depth - rimPx + RIM_PX, deepest - rimPx + RIM_PX, x, y);
    return reflection < 1 && depth >= RIM_PX ? COLOUR.ink : dashAt(reflection, x, y);
  };
}

/** The same, without the rim. */
export const insideOf =
  (shader: Shader): Shader =>
  (depth, deepest, x, y) =>
    depth < RIM_PX ? undefined : shader(depth, deepest, x, y);

/** A target that has been hit. */
export const SPENT_SHADER: Shader = (depth) => (depth < RIM_PX ? COLOUR.grid : undefined);

/** A ball of negative mass is hollow. */
export const ballShader =
  (mass: number): Shader =>
  (depth) =>
    mass < 0 && depth >= RIM_PX ? COLOUR.ink : COLOUR.white;
