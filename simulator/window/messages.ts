// What the page and its server say to each other. They ship together, so this has no version.

import type { Place } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import type { HardwareFault } from '../core/input-faults.js';
import type { Take } from '../core/input-log.js';
import type { Command, Report, Status } from '../core/timeline-messages.js';
import type { Subject } from '../script/recording.js';

/** A POST whose answer is a line of `Welcome`, lines of `News`, and last a line of `Farewell`. */
export const CONNECT_PATH = '/connect';
/** A POST of `Progress`. */
export const PROGRESS_PATH = '/progress';
/** The game's code. `?build=N` is there so that a stack trace says which build it is of. */
export const GAME_PATH = '/game.js';

export const MAX_PROBLEM_LENGTH = 300;

export interface Welcome {
  readonly pageId: number;
  readonly gameName: string;
  /** `null` lets the page draw a new one for each run. */
  readonly seed: number | null;
  readonly storage: Json;
  readonly isRecording: boolean;
  readonly faults: readonly HardwareFault[];
  /** 0 is none. */
  readonly timeLimitMs: number;
  /** Set if the game runs beside the server, on a board or as a preview. The page only asks what to show. */
  readonly board: { readonly label: string; readonly isMirror: boolean } | null;
  /** What the page has missed. */
  readonly news: readonly News[];
  /** `null` for a preview, which is no game to work on. */
  readonly workbench: WorkbenchFacts | null;
}

export interface WorkbenchFacts {
  readonly isBuiltIn: boolean;
  readonly builtInGames: readonly string[];
  /** What the picker offers, and which of them is playing. */
  readonly choices: readonly string[];
  readonly choice: number;
  /** How a saved test names the game and its level. */
  readonly subject: Subject;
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

export type News =
  /** There is new code. */
  | { readonly kind: 'built'; readonly build: number; readonly warnings: readonly string[] }
  /** The files no longer build. */
  | { readonly kind: 'broken'; readonly problem: Problem }
  /** Where a fault that was reported is. */
  | { readonly kind: 'traced'; readonly problem: Problem };

export interface Farewell {
  /** After `switched`, to another game, the page connects again. */
  readonly reason: 'stopped' | 'replaced' | 'switched';
}

export interface Progress {
  readonly pageId: number;
  /** How many reports this page made before these, so that sending one twice is harmless. */
  readonly firstIndex: number;
  readonly reports: readonly Report[];
}

/** Each is a POST to its name, with the page's id added. A refusal's body says why. */
export interface Questions {
  board: { readonly command: Command | null; readonly wantsTake: boolean };
  choose: { readonly choice: number };
  test: { readonly text: string; readonly screen: string };
}

export interface Answers {
  board: BoardView;
  choose: null;
  /** The file that it was saved as. */
  test: string;
}

export interface BoardView {
  readonly status: Status;
  /** Base64 of an RGB565 colour for each pixel, in this machine's byte order. */
  readonly picture: string;
  /** Why the board is out of touch, while it is. */
  readonly lost?: string | undefined;
  readonly take?: Take | undefined;
}
