// The two ways to write a tune: note names, and Nokia's RTTTL.

import { MAX_TONE_HZ, MIN_TONE_HZ } from '../../../hal/constants.js';
import { quote } from '../../../hal/input-error.js';

export interface Note {
  /** 0 for a rest. */
  readonly hz: number;
  /** It lasts `beats / per`, which is kept as a fraction so that triplets add up exactly. */
  readonly beats: number;
  readonly per: number;
}

interface Score {
  readonly notes: readonly Note[];
  readonly bpm?: number;
}

const MAX_TEXT_LENGTH = 65_536;
const MAX_BEATS = 256;

/** Equal temperament, from C4 up, with A4 at 440 Hz. */
const OCTAVE_4_HZ = [
  261.626, 277.183, 293.665, 311.127, 329.628, 349.228, 369.994, 391.995, 415.305, 440, 466.164,
  493.883,
];
/** Each letter is at its semitone. */
const LETTERS = 'c d ef g a b';

const NOTE_NAME = /^(?:([a-g])([#♯b♭]?)(\d)?|[r-])(?:\*(\d+(?:\.\d+)?))?(?:\/(\d+))?$/i;
// Real ring tones have the dot and the sharp in any of these places. H is the German B.
const RTTTL_NOTE = /^(\d+)?(\.*)([a-hp])([#_]?)(\.*)(\d)?(#?)(\.*)$/;
const RTTTL_CURE = 'write "name:d=4,o=5,b=120:notes", or else note names with no colons';
const RTTTL_SETTING = /^([a-z])=(\d+)$/;

/** A note with no octave is in the one before's. Bar lines are only for the eye. */
export function readNoteNames(text: string): Score {
  let octave = 4;
  const notes = wordsOf(checkLength(text), /[\s,|]+/).map((word, index) => {
    const refuse = refuser(word, index);
    const [, letter, accidental, ownOctave, beats = 1, per = 1] =
      NOTE_NAME.exec(word) ??
      refuse('is not a note; write one like C4, F#*2 or Bb5/2, or R to rest');
    octave = Number(ownOctave ?? octave);
    const shift = accidental ? ('#♯'.includes(accidental) ? 1 : -1) : 0;
    const hz = letter ? pitchOf(letter.toLowerCase(), shift, octave, refuse) : 0;
    return noteOf(hz, Number(beats), Number(per), refuse);
  });
  return { notes };
}

/** `name:d=4,o=5,b=120:8c,8e,g.,p,2c6`. The name may hold colons itself. */
export function readRtttl(text: string): Score {
  const parts = checkLength(text).toLowerCase().replace(/\s/g, '').split(':');
  if (parts.length < 3) throw new SyntaxError(`a ring tone has two colons; ${RTTTL_CURE}`);
  const [settings = '', body = ''] = parts.slice(-2);
  // What the format takes for a setting that is left out. It says to ignore unknown ones.
  const defaults: Record<string, number> = { d: 4, o: 6, b: 63 };
  for (const setting of settings.split(',').filter(Boolean)) {
    const [, name, value] = RTTTL_SETTING.exec(setting) ?? [];
    if (name === undefined) {
      throw new SyntaxError(`${quote(setting)} is not a setting of a ring tone; ${RTTTL_CURE}`);
    }
    defaults[name] = Number(value);
  }
  const notes = wordsOf(body, /[,;]/).map((word, index) => {
    const refuse = refuser(word, index);
    const [
      ,
      per = defaults.d,
      early,
      letter = '',
      sharp,
      middle,
      octave = defaults.o,
      lateSharp,
      late,
    ] =
      RTTTL_NOTE.exec(word) ??
      refuse('is not a note of a ring tone; write one like 8c#6, 4g. or 2p');
    const name = letter === 'h' ? 'b' : letter;
    const hz = name === 'p' ? 0 : pitchOf(name, sharp || lateSharp ? 1 : 0, Number(octave), refuse);
    // Each dot adds half as much as the one before. A beat is a quarter note.
    const halvings = 1 << Math.min(`${early}${middle}${late}`.length, 4);
    return noteOf(hz, 4 * (2 * halvings - 1), Number(per) * halvings, refuse);
  });
  return { notes, bpm: defaults.b as number };
}

type Refuse = (problem: string) => never;

function refuser(word: string, index: number): Refuse {
  return (problem) => {
    throw new SyntaxError(`note ${index + 1} of the tune, ${quote(word)}, ${problem}`);
  };
}

function checkLength(text: string): string {
  if (text.length <= MAX_TEXT_LENGTH) return text;
  throw new RangeError(`a tune has at most ${MAX_TEXT_LENGTH} characters; split this one`);
}

function wordsOf(text: string, separator: RegExp): string[] {
  const words = text.split(separator).filter(Boolean);
  if (words.length === 0) throw new SyntaxError('the tune has no notes; write some, like C4 E G');
  return words;
}

function pitchOf(letter: string, shift: number, octave: number, refuse: Refuse): number {
  const semitones = 12 * octave + LETTERS.indexOf(letter) + shift;
  const doublings = Math.min(Math.floor(semitones / 12), 16);
  const hz = Math.round(((OCTAVE_4_HZ[semitones % 12] ?? 0) * (1 << doublings)) / 16);
  if (hz >= MIN_TONE_HZ && hz <= MAX_TONE_HZ) return hz;
  return refuse("is outside the buzzer's range; keep to G#1 to D#9");
}

function noteOf(hz: number, beats: number, per: number, refuse: Refuse): Note {
  if (beats / per > 0 && beats / per <= MAX_BEATS) return { hz, beats, per };
  return refuse(`must last more than 0 beats and at most ${MAX_BEATS}; change its length`);
}
