import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { drawText } from '../text.js';
import { BACK_CUE, CURSOR_CUE, SELECT_CUE } from './choices.js';
import { hintButtons } from './hint-buttons.js';
import { ARROW } from './icons.js';
import { clicksS1Hint, type PageControls } from './pages.js';
import { checkOpener, type Screen } from './screens.js';
import { drawCentered, drawRoundedRect, MIDDLE_X } from './widgets.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-';
const MAX_LENGTH = 8;

// The keys are a grid, whose last three places are one to erase and two for OK.
const [COLUMNS, ROWS] = [8, 5];
const [ERASE_KEY, OK_KEY] = [37, 38];
const [KEYS_LEFT, KEYS_TOP, KEY_WIDTH, KEY_HEIGHT] = [4, 47, 15, 14];
const [NAME_TOP, LETTER_PITCH] = [22, 15];

/** A stick that is held moves on after this long, and then at this pace. */
const [REPEAT_AFTER_TICKS, REPEAT_TICKS] = [7, 2];
/** A press that was meant for the game must not type. */
const DEAF_TICKS = 6;
const BLINK_TICKS = 6;
const HINT = 'Press: type    S1: erase';

interface InitialsOptions {
  /** Is given the name, and gives the screen to go on to. */
  readonly done: (name: string) => Screen;
  readonly heading?: string;
  /** The most letters, up to 8. It is 3 if left out. */
  readonly length?: number;
  /** A name to offer, which one press accepts and any letter replaces. */
  readonly offer?: string;
  /** Up to 37, in place of A to Z, the digits and a dash. */
  readonly letters?: string;
}

/** Asks for a short name, on keys that the stick or the pointer works. */
export function initialsScreen(ui: PageControls, options: InitialsOptions): Screen {
  const { stick, buttons, pointer, cues, pages } = ui;
  const { done, heading = 'YOUR INITIALS', length = 3, offer = '' } = options;
  const letters = [...(options.letters ?? LETTERS)];
  if (letters.length < 1 || letters.length > ERASE_KEY) {
    throw new RangeError(`there is room for 1 to ${ERASE_KEY} letters, not ${letters.length}`);
  }
  if (!Number.isInteger(length) || length < 1 || length > MAX_LENGTH) {
    throw new RangeError(`a name's length is 1 to ${MAX_LENGTH}, not ${length}`);
  }
  checkOpener(done, 'done');
  let name = [...offer].slice(0, length);
  let isOffer = name.length > 0;
  let cursor = isOffer ? OK_KEY : 0;
  let heldTicks = 0;

  const exists = (key: number): boolean => key < letters.length || key >= ERASE_KEY;

  function moveTo(key: number): void {
    if (key !== cursor) cues.play(CURSOR_CUE);
    cursor = key;
  }

  function steer(): void {
    const isFlick = stick.flickX !== 0 || stick.flickY !== 0;
    // A stick that was already deflected as the screen opened does not repeat.
    heldTicks = isFlick ? 1 : heldTicks > 0 && (stick.x || stick.y) ? heldTicks + 1 : 0;
    const repeats = heldTicks > REPEAT_AFTER_TICKS && heldTicks % REPEAT_TICKS === 0;
    const [x, y] = repeats ? [stick.x, stick.y] : [stick.flickX, stick.flickY];
    if (x !== 0 || y !== 0) moveTo(neighbour(cursor, x === 0 ? y * COLUMNS : x, exists));
  }

  function erase(): undefined {
    cues.play(BACK_CUE);
    name.pop();
    isOffer = false;
  }

  function press(): Screen | undefined {
    if (cursor === ERASE_KEY) return erase();
    cues.play(SELECT_CUE);
    if (cursor === OK_KEY) return done(name.join(''));
    name = [...(isOffer ? [] : name.slice(0, length - 1)), letters[cursor] as string];
    isOffer = false;
    if (name.length === length) cursor = OK_KEY;
    return undefined;
  }

  function drawName(lcd: Lcd, ticks: number): void {
    const { accent, dimText } = pages.theme;
    for (let at = 0; at < length; at++) {
      const x = MIDDLE_X + Math.floor((at - (length - 1) / 2) * LETTER_PITCH);
      const isLit = at === name.length && Math.floor(ticks / BLINK_TICKS) % 2 === 0;
      drawText(lcd, name[at] ?? '', x, NAME_TOP, accent, { align: 'center', scale: 2 });
      lcd.fillRect(x - 6, NAME_TOP + 17, 12, isLit ? 3 : 1, isLit ? accent : dimText);
    }
  }

  function drawKey(lcd: Lcd, key: number): void {
    const { ink, text, button, chosenButton } = pages.theme;
    const x = KEYS_LEFT + (key % COLUMNS) * KEY_WIDTH;
    const y = KEYS_TOP + Math.floor(key / COLUMNS) * KEY_HEIGHT;
    const width = (key === OK_KEY ? 2 : 1) * KEY_WIDTH - 2;
    const [face, mark] = key === cursor ? [chosenButton, ink] : [button, text];
    drawRoundedRect(lcd, x + 1, y, width, KEY_HEIGHT - 1, face);
    if (key === ERASE_KEY) lcd.drawSilhouette(ARROW.flipX(), x + 1, y + 3, mark);
    else drawCentered(lcd, letters[key] ?? 'OK', x + 1 + Math.ceil(width / 2), y + 3, mark);
  }

  return {
    name: 'initials',
    get cursor() {
      return cursor;
    },
    buttonAt: hintButtons(HINT),
    update(ticks) {
      steer();
      if (ticks <= DEAF_TICKS) return undefined;
      const { position, isActive, pressed } = pointer;
      const pointed = isActive && position ? keyAt(position.x, position.y) : -1;
      const isOnKey = pointed >= 0 && exists(pointed);
      if (isOnKey) moveTo(pointed);
      if (buttons.stick.pressed || (isOnKey && pressed)) return press();
      return buttons.s1.pressed || clicksS1Hint(ui) ? erase() : undefined;
    },
    draw(lcd, ticks) {
      pages.drawPage(lcd, heading, HINT);
      drawName(lcd, ticks);
      for (let key = 0; key <= OK_KEY; key++) if (exists(key)) drawKey(lcd, key);
    },
  };
}

/** -1 if there is none. */
function keyAt(x: number, y: number): number {
  const row = Math.floor((y - KEYS_TOP) / KEY_HEIGHT);
  if (x < KEYS_LEFT || x >= LCD_SIZE - KEYS_LEFT || row < 0 || row >= ROWS) return -1;
  return Math.min(row * COLUMNS + Math.floor((x - KEYS_LEFT) / KEY_WIDTH), OK_KEY);
}

/** The next key that way, wrapping at the edges. Left of the first is OK. */
function neighbour(from: number, step: number, exists: (key: number) => boolean): number {
  const places = COLUMNS * ROWS;
  for (let place = (from + step + places) % places; ; place = (place + step + places) % places) {
    const key = Math.min(place, OK_KEY);
    if (place === from || (key !== from && exists(key))) return key;
  }
}
