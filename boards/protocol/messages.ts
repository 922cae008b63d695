// The messages of docs/protocol.md, as the host writes and reads them.

import { STICK_MAX } from '../../hal/constants.js';
import type { LedColours } from '../../hal/hal.js';

export const PROTOCOL_VERSION = 1;
export const BASE_BAUD = 115_200;
/**
 * Stamps, sequence numbers, tick numbers, and press and overrun counters are one byte, and wrap.
 */
export const COUNTER_MASK = 0xff;
/** A type, a stamp and a sequence number. */
export const PICTURE_HEADER_BYTES = 3;

const MIN_BUFFER_BYTES = 512;

const TYPE = {
  hello: 0x01,
  start: 0x02,
  stop: 0x03,
  heartbeat: 0x04,
  picture: 0x05,
  identity: 0x81,
  report: 0x82,
  ack: 0x83,
} as const;

/** What a board's picture decoder can do besides the operations that every board has. */
export interface Capabilities {
  readonly canMove: boolean;
  readonly canRepeat: boolean;
  /** A change to the palette reaches the pixels that are already showing. */
  readonly canRecolour: boolean;
  readonly canStencil: boolean;
}

/** How the panel is wired to the LCD's controller, which differs between modules. */
export interface PanelSettings {
  readonly madctl: number;
  readonly columnOffset: number;
  readonly rowOffset: number;
  readonly isInverted: boolean;
}

export interface Identity {
  readonly kind: 'identity';
  readonly name: string;
  readonly session: number;
  readonly capabilities: Capabilities;
  readonly bufferBytes: number;
  /** 115200, then the rate to move to when pictures are being dropped, then any others. */
  readonly bauds: readonly number[];
}

/** An Identity message of another protocol version, of which only the version can be read. */
export interface VersionMismatch {
  readonly kind: 'version-mismatch';
  readonly version: number;
}

/** The acknowledgement fields, which both Report and Ack carry. */
export interface Progress {
  readonly session: number;
  /** The stamp of the last packet that the board has processed. */
  readonly stamp: number;
  /** The sequence number of the Picture message that it expects next. */
  readonly nextSequence: number;
}

export interface InputReport extends Progress {
  readonly kind: 'report';
  readonly tick: number;
  readonly stickX: number;
  readonly stickY: number;
  readonly held: number;
  /** For S1, S2 and the stick: in how many ticks it has been pressed. */
  readonly pressCounts: readonly number[];
  readonly overruns: number;
  /** The rate that the board uses from the end of this report on. */
  readonly rateIndex: number;
}

export type BoardMessage =
  Identity | VersionMismatch | InputReport | (Progress & { readonly kind: 'ack' });

/** The state of the LED and the buzzer. */
export interface Outputs {
  readonly led: LedColours;
  readonly toneHz: number;
}

export const helloMessage = (): Uint8Array => Uint8Array.of(TYPE.hello, PROTOCOL_VERSION);

export const stopMessage = (): Uint8Array => Uint8Array.of(TYPE.stop);

export function startMessage(session: number, panel: PanelSettings): Uint8Array {
  const { madctl, columnOffset, rowOffset, isInverted } = panel;
  return Uint8Array.of(TYPE.start, session, madctl, columnOffset, rowOffset, Number(isInverted));
}

export function heartbeatMessage(stamp: number, outputs: Outputs, rateIndex: number): Uint8Array {
  const { led, toneHz } = outputs;
  const colours = Number(led.red) | (Number(led.green) << 1) | (Number(led.blue) << 2);
  return Uint8Array.of(TYPE.heartbeat, stamp, colours, toneHz & 0xff, toneHz >> 8, rateIndex);
}

export function pictureMessage(stamp: number, sequence: number, part: Uint8Array): Uint8Array {
  const message = new Uint8Array(PICTURE_HEADER_BYTES + part.length);
  message.set([TYPE.picture, stamp, sequence]);
  message.set(part, PICTURE_HEADER_BYTES);
  return message;
}

/**
 * Returns undefined for an unknown or invalid message. Bytes after the known fields are ignored.
 */
export function readMessage(bytes: Uint8Array): BoardMessage | undefined {
  let at = 1;
  const u8 = (): number => bytes[at++] ?? 0;
  const u16 = (): number => u8() | (u8() << 8);
  const message = readFields(bytes[0], u8, u16);
  return at <= bytes.length ? message : undefined;
}

function readFields(
  type: number | undefined,
  u8: () => number,
  u16: () => number,
): BoardMessage | undefined {
  if (type === TYPE.identity) return readIdentity(u8, u16);
  const progress = { session: u8(), stamp: u8(), nextSequence: u8() };
  if (type === TYPE.ack) return { kind: 'ack', ...progress };
  if (type !== TYPE.report) return undefined;
  const report: InputReport = {
    kind: 'report',
    ...progress,
    tick: u8(),
    stickX: u16(),
    stickY: u16(),
    held: u8() & 0b111,
    pressCounts: [u8(), u8(), u8()],
    overruns: u8(),
    rateIndex: u8(),
  };
  return Math.max(report.stickX, report.stickY) <= STICK_MAX ? report : undefined;
}

function readIdentity(u8: () => number, u16: () => number): Identity | VersionMismatch | undefined {
  const version = u8();
  if (version !== PROTOCOL_VERSION) return { kind: 'version-mismatch', version };
  const session = u8();
  const bits = u16();
  const bufferBytes = u16();
  const bauds = Array.from({ length: u8() }, () => u16() * 100);
  const name = String.fromCharCode(...Array.from({ length: u8() }, u8));
  const isValid = bufferBytes >= MIN_BUFFER_BYTES && bauds[0] === BASE_BAUD && !bauds.includes(0);
  // The name is printed to the terminal, so it must be printable ASCII.
  if (!isValid || !/^[ -~]+$/.test(name)) return undefined;
  const capabilities = {
    canMove: (bits & 1) !== 0,
    canRepeat: (bits & 2) !== 0,
    canRecolour: (bits & 4) !== 0,
    canStencil: (bits & 8) !== 0,
  };
  return { kind: 'identity', name, session, capabilities, bufferBytes, bauds };
}
