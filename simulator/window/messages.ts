// What the page and its server say to each other. They ship together, so this has no version.

import type { Place } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import type { InputFault } from '../core/input-faults.js';
import type { InputLog } from '../core/input-log.js';
import type { SaveAction, SaveList, SaveState } from '../core/saves/messages.js';
import type { Command, RunEvent, Status } from '../core/timeline-messages.js';
import type { WrittenTest } from '../script/test-writer.js';

/** A POST whose response is a line of `PageSetup`, lines of `ServerEvent`, and last a line of `Closing`. */
export const CONNECT_PATH = '/connect';
/** A POST of an `EventBatch`. */
export const PROGRESS_PATH = '/progress';
/** The game's code. `?build=N` is there so that a stack trace says which build it is of. */
export const GAME_PATH = '/game.js';

/** The most in one `EventBatch`. An event with two of an image's largest storage fits. */
export const MAX_BATCH_BYTES = 1024 * 1024;

export const MAX_PROBLEM_LENGTH = 300;

export interface PageSetup {
  readonly pageId: number;
  readonly gameName: string;
  /** The game is a compiled image, and not a HAL game. */
  readonly isImage: boolean;
  /** `null` lets the page draw a new one for each run. */
  readonly seed: number | null;
  readonly storage: Json;
  readonly saves: SaveState;
  readonly isRecording: boolean;
  readonly faults: readonly InputFault[];
  /** 0 is none. */
  readonly timeLimitMs: number;
  /** Set if the game runs beside the server, on a board, under GDB or as a preview. The page only asks what to show. */
  readonly board: {
    readonly label: string;
    readonly isMirror: boolean;
    readonly isDebugged: boolean;
  } | null;
  /** What the page has missed. */
  readonly buildEvents: readonly BuildEvent[];
  /** `null` for a preview, which is no game to work on. */
  readonly workbench: WorkbenchSetup | null;
}

export interface WorkbenchSetup {
  readonly isBuiltIn: boolean;
  readonly hasLevel: boolean;
  /** It is an image that each save rebuilds, so the user need not build it. */
  readonly runsMake: boolean;
  readonly builtInGames: readonly string[];
  /** What the picker offers, and which of them is playing. */
  readonly choices: readonly string[];
  readonly choice: number;
  readonly link: {
    readonly boards: readonly string[];
    readonly board: string;
    readonly rates: readonly { readonly baud: number; readonly bytesPerTick: number }[];
    readonly baud: number;
  };
}

/** Something wrong in the user's files. */
export interface Problem {
  readonly message: string;
  readonly place?: Place | undefined;
  /** The lines around the place. */
  readonly excerpt: readonly { readonly line: number; readonly text: string }[];
}

export type BuildEvent =
  /** There is new code. */
  | { readonly kind: 'built'; readonly build: number; readonly warnings: readonly string[] }
  /** The files no longer build. */
  | { readonly kind: 'broken'; readonly problem: Problem }
  /** Where in the source a fault is, that the page has told of. */
  | { readonly kind: 'faulted'; readonly problem: Problem };

export type ServerEvent = BuildEvent | { readonly kind: 'saves'; readonly state: SaveState };

/** After `switched`, to another game, the page connects again. */
export type CloseReason = 'stopped' | 'replaced' | 'switched';

export interface Closing {
  readonly reason: CloseReason;
}

/** A `RunEvent`, or else just one of the fields here. */
export interface PageEvent extends RunEvent {
  /** What the game has logged, for the terminal. */
  readonly logs?: readonly string[] | undefined;
  /**
   * The worker is slow to finish this input; `null` once it has. If it hangs, or the page dies,
   * the server runs the same input to find out why.
   */
  readonly stalled?: InputLog | null | undefined;
  /** The page is being closed or refreshed. One that goes without saying so has died. */
  readonly isLeaving?: boolean | undefined;
}

export interface EventBatch {
  readonly pageId: number;
  /** How many events this page sent before these, so that sending one twice is harmless. */
  readonly firstIndex: number;
  readonly events: readonly PageEvent[];
}

/** Each is a POST to its name, with the page's id added. A refusal's body says why. */
export interface Requests {
  board: {
    readonly command: Command | null;
    readonly wantsLog: boolean;
    readonly isPaused?: boolean;
  };
  choose: { readonly choice: number };
  /** Of one of a compiled image's source files. */
  excerpt: { readonly file: string; readonly line: number };
  saves: { readonly action: SaveAction };
  test: WrittenTest;
}

export interface Responses {
  board: BoardView;
  choose: null;
  excerpt: Problem['excerpt'];
  saves: SaveList;
  /** The file that it was saved as. */
  test: string;
}

export interface BoardView {
  readonly status: Status;
  /** Base64 of an RGB565 colour for each pixel, in this machine's byte order. */
  readonly picture: string;
  /** Why the board is out of touch, while it is. */
  readonly lost?: string | undefined;
  readonly log?: InputLog | undefined;
  readonly gdb?: GdbStatus | undefined;
}

export interface GdbStatus {
  /** `waiting` is at power-on, for GDB to connect. */
  readonly state: 'waiting' | 'stopped' | 'running';
  /** How often GDB has set it running. Each time takes the window out of pause. */
  readonly resumes: number;
}
