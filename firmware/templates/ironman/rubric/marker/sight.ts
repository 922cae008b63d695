// What the marker makes of the LCD.

import { readdirSync } from 'node:fs';
import type { Simulator } from 'boostercade/simulator';

export type Screen = 'menu' | 'instructions' | 'scores' | 'game' | 'pause' | 'game over' | 'other';
export type Point = { x: number; y: number };

export const MAIN_ROWS = ['Play game', 'How to play', 'Score History'];
export const PAUSE_ROWS = ['Continue', 'Menu'];
export const SPRITE_SIZE = 16;
export const LCD_SIZE = 128;

/** To give the assignment other art, replace these files. */
const SPRITES = new URL('../../sprites/', import.meta.url);
const DIGIT_PITCH_MAX_PX = 14;

function picturesOf(kind: string): URL[] {
  const names = readdirSync(SPRITES).filter(
    (name) => name.startsWith(kind) && /\.png$/i.test(name),
  );
  return names.sort().map((name) => new URL(name, SPRITES));
}

const [PLAYERS, OBSTACLES, ARROWS, DIGITS] = ['player', 'obstacle', 'arrow', 'digit'].map(
  picturesOf,
) as [URL[], URL[], URL[], URL[]];

function findAny(sim: Simulator, pictures: readonly URL[]): Point[] {
  return pictures.flatMap((picture) => sim.find(picture)).sort((a, b) => b.y - a.y);
}

/** Lowest first. */
export const obstaclesOn = (sim: Simulator): Point[] => findAny(sim, OBSTACLES);
export const playerOn = (sim: Simulator): Point | undefined => findAny(sim, PLAYERS)[0];
export const arrowsOn = (sim: Simulator): Point[] => findAny(sim, ARROWS);

/** So that letter case, spacing and decoration do not matter. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

/** The line that is this label, or else the first that has it; -1 if none has. */
export function lineWith(sim: Simulator, label: string): number {
  const lines = sim.text.split('\n').map(lettersOf);
  const wanted = lettersOf(label);
  const whole = lines.lastIndexOf(wanted);
  return whole >= 0 ? whole : lines.findIndex((line) => line.includes(wanted));
}

export const says = (sim: Simulator, words: string): boolean => lineWith(sim, words) >= 0;

/** Headings and rows on lines of their own come first, since any screen may mention another. */
export function screenOf(sim: Simulator): Screen {
  const lines = sim.text.split('\n').map(lettersOf);
  const isLine = (label: string): boolean => lines.includes(lettersOf(label));
  // Two of the three, so that one misspelt row does not cost every other point.
  if (MAIN_ROWS.filter(isLine).length >= 2) return 'menu';
  for (const has of [isLine, (label: string) => says(sim, label)]) {
    if (PAUSE_ROWS.every(has)) return 'pause';
    if (has('Game over')) return 'game over';
    if (MAIN_ROWS.every(has)) return 'menu';
    if (has('How to play') || has('Instructions')) return 'instructions';
    if (has('Score History')) return 'scores';
  }
  if (PAUSE_ROWS.some(isLine)) return 'pause';
  return (playerOn(sim)?.y ?? 0) > LCD_SIZE / 2 ? 'game' : 'other';
}

export function isBlank(sim: Simulator): boolean {
  const colours = sim.rgb565;
  return colours.every((colour) => colour === colours[0]);
}

/** Those in text, and then those in the digits' pictures, each from top to bottom. */
export function numbersOn(sim: Simulator): number[] {
  const written = sim.text.match(/(?<![a-z\d])\d+(?![a-z\d])/gi) ?? [];
  const digits = DIGITS.flatMap((picture, digit) =>
    sim.find(picture).map((place) => ({ ...place, digit })),
  ).sort((a, b) => a.y - b.y || a.x - b.x);
  const drawn: string[] = [];
  for (const [at, { x, y, digit }] of digits.entries()) {
    const last = digits[at - 1];
    const isJoined = last?.y === y && x - last.x <= DIGIT_PITCH_MAX_PX;
    drawn.push(`${isJoined ? drawn.pop() : ''}${digit}`);
  }
  return [...written, ...drawn].map(Number);
}

export const listOf = (numbers: readonly number[]): string =>
  numbers.length === 0 ? 'no number' : numbers.join(', ');

/** The places in a list of numbers that have changed. None if one was caught half painted. */
export function changesIn(before: readonly number[], after: readonly number[]): number[] {
  return before.length === after.length
    ? [...after.keys()].filter((at) => after[at] !== before[at])
    : [];
}
