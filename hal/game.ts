import type { Hal } from './hal.js';
import type { Lcd } from './lcd.js';

/** What `inspect()` returns: plain JSON, with the name of the screen that is showing. */
export interface GameState {
  readonly screen: string;
}

/** One run of a game. */
export interface Firmware<State extends GameState = GameState> {
  /** One tick of rules. Input, the LED, the buzzer and storage are used here. */
  update(): void;
  /** Draws the whole picture and changes nothing: a backend may skip it for any tick. */
  draw(lcd: Lcd): void;
  /** The state that tests see. Changes nothing. */
  inspect(): State;
}

/** A game, ready for any backend to run any number of times. */
export interface Game<State extends GameState = GameState> {
  readonly name: string;
  readonly create: (hal: Hal) => Firmware<State>;
}

// Letters and digits of any script. The name becomes a file name and a word in recordings.
const GAME_NAME = '^[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N} _-]{0,38}[\\p{L}\\p{M}\\p{N}])?$';
const ASCII_GAME_NAME = /^[A-Za-z\d](?:[\w -]{0,38}[A-Za-z\d])?$/;

/** The Unicode classes take milliseconds to compile, so most names are spared them. */
function isGameName(name: string): boolean {
  return ASCII_GAME_NAME.test(name) || new RegExp(GAME_NAME, 'u').test(name);
}

/**
 * Declares a game; make the result your file's default export.
 *
 * @param name Up to 40 letters and digits, with spaces, `-` or `_` between. It names the save file.
 * @param create Called once per run. Keep all state inside it, never in a module's variables.
 * What it returns may leave out `inspect`: tests then go by the screen, and the state is `{}`.
 */
export function defineGame<State extends GameState>(
  name: string,
  create: (hal: Hal) => Omit<Firmware<State>, 'inspect'> & Partial<Firmware<State>>,
): Game<State> {
  if (typeof name !== 'string' || typeof create !== 'function') {
    throw new TypeError("write defineGame('my-game', (hal) => ({ update, draw }))");
  }
  if (!isGameName(name)) {
    throw new RangeError(
      `"${name}" cannot name a game; use up to 40 letters and digits, with spaces, - or _ between`,
    );
  }
  return { name, create: create as Game<State>['create'] };
}

export function isGame(value: unknown): value is Game {
  const game = value as Partial<Game> | null | undefined;
  return (
    typeof game?.name === 'string' && isGameName(game.name) && typeof game.create === 'function'
  );
}
