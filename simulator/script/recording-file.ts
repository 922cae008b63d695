import { InputError, messageOf, type Warn } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import { packInput, type Take } from '../core/input-log.js';
import type { Report } from '../core/timeline-messages.js';
import { tryStat } from '../io/find-file.js';
import { checkWritable, writeOutput } from '../io/write-file.js';
import { recordingOf, type Subject } from './recording.js';

/** The most of a recording that a killed process can lose. */
const WRITE_DELAY_MS = 2000;

export function checkRecordable(file: string): void {
  checkWritable(file);
  // "play --record game.ts" is one forgotten word away from what was meant.
  if (!/\.play$/i.test(file) && tryStat(file)?.size) {
    throw new InputError('a recording would replace it; name a .play file after --record', {
      file,
    });
  }
}

/** Keeps a recording on disk, from a run's reports. It ends at the playhead. */
export class RecordingFile {
  /** No tick has run, and the game has not failed either. */
  isEmpty = true;
  private readonly takes: Take[] = [];
  private playhead = 0;
  private finalFrame: string | undefined;
  private pendingWrite: NodeJS.Timeout | undefined;
  private hasWarned = false;

  /** `subject` is asked at each write, since a level can be edited. `storage` is what the first run starts with. */
  constructor(
    private readonly file: string,
    private readonly subject: () => Subject,
    private readonly storage: Json,
    private readonly warn: Warn,
  ) {
    checkRecordable(file);
  }

  add({ seed, ticks, sample, frame, fault }: Report): void {
    if (seed !== undefined) {
      this.takes.at(-1)?.inputs.splice(this.playhead);
      this.takes.push({ setup: { seed, storage: this.storage, level: null }, inputs: [] });
    }
    const take = this.takes.at(-1);
    if (take === undefined || ticks === undefined) return;
    if (sample !== undefined) take.inputs.splice(ticks - 1, Infinity, packInput(sample));
    this.playhead = ticks;
    this.finalFrame = frame;
    if ((sample ?? fault) !== undefined) this.isEmpty = false;
    if (!this.isEmpty) this.pendingWrite ??= setTimeout(() => this.writeOrWarn(), WRITE_DELAY_MS);
  }

  /** Returns false, leaving any older file alone, if nothing was played. */
  write(): boolean {
    if (this.isEmpty) return false;
    clearTimeout(this.pendingWrite);
    this.pendingWrite = undefined;
    const takes = this.takes.map((take) =>
      take === this.takes.at(-1) ? { ...take, inputs: take.inputs.slice(0, this.playhead) } : take,
    );
    writeOutput(this.file, recordingOf(this.subject(), takes, this.finalFrame));
    return true;
  }

  private writeOrWarn(): void {
    try {
      this.write();
    } catch (error) {
      if (!this.hasWarned) this.warn(messageOf(error));
      this.hasWarned = true;
    }
  }
}
