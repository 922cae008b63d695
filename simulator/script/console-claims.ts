// Claims whose path starts with `@`. They are about the console's outputs, so any program has them.

import { LCD_SIZE } from '../../hal/constants.js';
import { frameColours } from '../../hal/frame.js';
import { abridge, quote } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import type { Cartridge, Machine } from '../../hal/machine.js';
import { fromRgb565, toRgb565 } from '../../hal/palette.js';
import { suggest } from '../io/suggest.js';
import { findStencil, type Stencil } from '../screen/find-picture.js';
import { TextReader } from '../screen/text-reader.js';
import {
  type Condition,
  checkState,
  describeWanted,
  type Failure,
  isContainment,
  isMetBy,
  show,
} from './condition.js';
import { LineError, readChoice, readWholeNumber } from './words.js';

const OUTPUTS = ['@text', '@find', '@pixel', '@led', '@tone', '@storage', '@serial'];
const LED_COLOURS = ['red', 'green', 'blue'] as const;
const LED_WORDS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'off', '0'].map((word) => [word, false] as const),
]);
const COLOUR = /^(?:#|0x)?([\da-f]{6})$/i;
const MAX_SHOWN_LINES = 24;
const MAX_SHOWN_SERIAL = 160;

/** Gives the picture that a line of this script file names. */
export type StencilSource = (picture: string, scriptFile: string) => Stencil;

const outputOf = ({ path }: Condition): string => (path[0] as string).toLowerCase();

/** Any other name that starts with `@` is a field of the game's own. */
export const isAboutConsole = (condition: Condition): boolean =>
  OUTPUTS.includes(outputOf(condition));

/** For a path that starts with `@` and names no output. */
export function whyNoOutput(condition: Condition): string | undefined {
  const [name = ''] = condition.path;
  if (!name.startsWith('@') || isAboutConsole(condition)) return undefined;
  return `the console has no ${quote(name)}; ${suggest(name, OUTPUTS)}`;
}

/** Refuses, as the script is read, a claim that could never hold or never fail. */
export function checkConsoleClaim(condition: Condition): void {
  if (!isAboutConsole(condition)) return;
  const { operator, text, number } = condition;
  const [output, parts] = [outputOf(condition), condition.path.slice(1)];
  const isEquality = operator === '==' || operator === '!=';
  const demand = (isMet: boolean, example: string): void => {
    if (!isMet) throw new LineError(`that is no claim about ${output}; write one like ${example}`);
  };
  if (output === '@text' || output === '@serial') {
    const isAboutText = isEquality || isContainment(operator);
    demand(parts.length === 0 && isAboutText, `${output} contains "Game over"`);
  } else if (output === '@tone') {
    demand(parts.length === 0 && number !== undefined && !isContainment(operator), '@tone > 0');
  } else if (output === '@pixel') {
    demand(parts.length === 2 && isEquality && COLOUR.test(text), '@pixel.64.20 ff0000');
    for (const [at, part] of parts.entries()) readWholeNumber(part, LCD_SIZE - 1, at ? 'y' : 'x');
  } else if (output === '@led') {
    demand(parts.length === 1 && isEquality && LED_WORDS.has(text.toLowerCase()), '@led.red true');
    readChoice(parts[0] as string, LED_COLOURS, 'colour of the LED');
  } else if (output === '@find') {
    const isNumber = /^(length|(\d+\.)?[xy])$/i.test(parts.join('.'));
    const isPlaces = /^\d*$/.test(parts.join('.')) && typeof condition.value === 'object';
    const isSound = isNumber ? number !== undefined && !isContainment(operator) : isPlaces;
    demand(isSound, '@find(star.png).length 2, or @find(robot.png).x > 40');
  }
}

export class ConsoleClaims {
  private readonly textReader: TextReader;

  constructor(
    cartridge: Cartridge,
    private readonly stencilFor: StencilSource | undefined,
  ) {
    this.textReader = new TextReader(cartridge);
  }

  check(condition: Condition, scriptFile: string, machine: Machine): Failure | undefined {
    const output = outputOf(condition);
    switch (output) {
      case '@text':
        return checkText(condition, this.textReader.read(frameColours(machine.frame())));
      case '@serial':
        return checkSerial(condition, machine.chipOutputs?.serial ?? '');
      case '@pixel':
        return checkPixel(condition, machine);
      case '@find':
        return this.checkFind(condition, scriptFile, machine);
      case '@led': {
        const value = LED_WORDS.get(condition.text.toLowerCase()) as boolean;
        const { path, operator, text } = condition;
        const claim = { path, operator, text, value, isBareWord: false };
        return checkState(claim, { [output]: { ...machine.led } });
      }
      default:
        return checkState(condition, { '@tone': machine.toneHz, '@storage': machine.stored });
    }
  }

  private checkFind(
    condition: Condition,
    scriptFile: string,
    machine: Machine,
  ): Failure | undefined {
    if (this.stencilFor === undefined) {
      const why = 'the window cannot read the picture of @find; run this with "boostercade test"';
      return { describe: () => why, isFinal: true };
    }
    const stencil = this.stencilFor(condition.picture as string, scriptFile);
    const places = findStencil(frameColours(machine.frame()), stencil);
    // With no number before it, x or y is that of the only place.
    const isOfOnly = /^[xy]$/i.test(condition.path[1] ?? '');
    const found = isOfOnly ? (places.length === 1 ? (places[0] as Json) : null) : places;
    if (!checkState(condition, { '@find': found })) return undefined;
    return failure(condition, () => {
      const list = places.slice(0, 8).map(({ x, y }) => `(${x}, ${y})`);
      const more = places.length > list.length ? ` and ${places.length - list.length} more` : '';
      const cure = isOfOnly && places.length > 1 ? '; say which, as in .0.x' : '';
      return `but it shows ${list.length === 0 ? 'nowhere' : `at ${list.join(', ')}${more}`}${cure}`;
    });
  }
}

function failure(condition: Condition, got: () => string): Failure {
  return { describe: () => `${describeWanted(condition)}, ${got()}` };
}

/** A screen that shows 12 has the text "12". */
function asText({ path, operator, isBareWord, text }: Condition): Condition {
  return { path, operator, isBareWord, text, value: text };
}

function checkText(condition: Condition, text: string): Failure | undefined {
  const claim = asText(condition);
  return isMetBy(text, claim) ? undefined : failure(claim, () => `but ${describeScreen(text)}`);
}

export function describeScreen(text: string): string {
  if (text === '') return 'the screen has no text in a font of the program';
  const lines = text.split('\n').slice(0, MAX_SHOWN_LINES);
  return `the screen says:${lines.map((line) => `\n  | ${abridge(line, LCD_SIZE)}`).join('')}`;
}

function checkSerial(condition: Condition, serial: string): Failure | undefined {
  const claim = asText(condition);
  if (isMetBy(serial, claim)) return undefined;
  const cut = serial.length > MAX_SHOWN_SERIAL ? 'text that ends ' : '';
  return failure(claim, () =>
    serial === ''
      ? 'but nothing has been printed'
      : `got ${cut}${show(serial.slice(-MAX_SHOWN_SERIAL))}`,
  );
}

/** As the LCD would show it, so that a palette's own 0xRRGGBB matches. */
function checkPixel(condition: Condition, machine: Machine): Failure | undefined {
  const { path, operator, text } = condition;
  const { pixels, palette } = machine.frame();
  const pixel = pixels[Number(path[2]) * LCD_SIZE + Number(path[1])] as number;
  const got = palette ? (palette[pixel] as number) : pixel;
  const wanted = toRgb565(Number.parseInt(text.slice(-6), 16));
  if ((got === wanted) === (operator === '==')) return undefined;
  const hex = fromRgb565(got).toString(16).padStart(6, '0');
  return failure(asText(condition), () => `got ${quote(hex)}`);
}
