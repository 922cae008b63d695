import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { messageOf, type Warn } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import { SaveKeeper } from '../core/saves/keeper.js';
import { MAIN_SLOT } from '../core/saves/medium.js';
import { fingerprint } from '../io/watch.js';
import { SaveFolder } from './save-folder.js';

const LOOK_MS = 100;
/** A write that has failed is tried again after this many looks. */
const LOOKS_PER_RETRY = 20;
/** Each waits a third of a second for a file that is locked. */
const LAST_TRIES = 3;

/** Where this system keeps a user's application data. */
export function defaultDataFolder(env = process.env, platform = process.platform): string {
  const { XDG_DATA_HOME, APPDATA } = env;
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, 'boostercade');
  if (platform === 'win32')
    return join(APPDATA || join(homedir(), 'AppData/Roaming'), 'boostercade');
  if (platform === 'darwin') return join(homedir(), 'Library/Application Support/boostercade');
  return join(homedir(), '.local/share/boostercade');
}

/** One game's storage on disk. */
export class SaveFile extends SaveKeeper {
  readonly path: string;
  private timer: NodeJS.Timeout | undefined;

  /** @param print Is told what is news, and no problem. */
  constructor(folder: string, gameName: string, warn: Warn, isImage = false, print = warn) {
    const medium = new SaveFolder(folder, gameName, isImage);
    super(medium, ({ kind, heading, text }) => {
      if (kind === 'news') print(`${heading}: ${text}.`);
      else warn(kind === 'choice' ? `${text}; choose one in the window of "play"` : text);
    });
    this.path = medium.pathOf(MAIN_SLOT);
  }

  override save(data: Json): void {
    // A game may save on every tick, and each try at a locked file holds play up.
    if (this.timer && this.isUnsaved) this.data = data;
    else super.save(data);
  }

  /** Until `finish`, looks out for what other runs save, and tries again what has failed. */
  watch(): void {
    let [seen, looks] = [fingerprint(this.path), 0];
    this.timer = setInterval(() => {
      const now = fingerprint(this.path);
      const isDue = this.isUnsaved && ++looks % LOOKS_PER_RETRY === 0;
      if (now !== seen || isDue) this.refresh();
      seen = now;
    }, LOOK_MS).unref();
  }

  /** The last chance for what is unsaved. If the file is still locked, another beside it may not be. */
  finish(): void {
    if (this.timer === undefined) return;
    clearInterval(this.timer);
    this.timer = undefined;
    for (let tries = 0; tries < LAST_TRIES && this.isUnsaved; tries++) this.refresh();
    if (!this.isUnsaved || !this.hasOwn || this.isForeign) return;
    let outcome: string;
    try {
      const place = this.medium.placeOf(this.saveCopy());
      outcome = `this run's save is kept${place}, and will be offered next time`;
    } catch (error) {
      outcome = `what this run stored is lost: ${messageOf(error)}`;
    }
    this.notes.say('unsaved', 'problem', 'Not saved', `${this.path} was not written; ${outcome}`);
    this.onChange();
  }
}
