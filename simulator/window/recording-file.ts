import type { Json } from '../../hal/json.js';
import { messageOf, type Warn } from '../../host/input-error.js';
import { checkWritable, writeOutput } from '../../host/write-file.js';
import { Recorder } from '../play-script/recorder.js';
import type { Report } from './messages.js';

/** So a killed process loses about 2 s of a recording, and what is on disk always replays. */
const REPORTS_PER_WRITE = 40;

/** Keeps a recording on disk, from the window's reports. */
export class RecordingFile {
  private recorder: Recorder | undefined;
  private unwrittenReports = 0;
  private hasWarned = false;

  /** `game` is what the script's `game` line will say, and `storage` what the first run starts with. */
  constructor(
    private readonly file: string,
    private readonly game: string,
    private readonly storage: Json,
    private readonly warn: Warn,
  ) {
    checkWritable(file);
  }

  add({ seed, sample, frame }: Report): void {
    if (seed !== undefined) {
      this.recorder?.addReset(seed);
      this.recorder ??= new Recorder(this.game, seed, this.storage);
    }
    if (this.recorder === undefined) return;
    if (sample !== undefined) this.recorder.addTick(sample);
    if (frame !== undefined) this.recorder.finalFrame = frame;
    if (++this.unwrittenReports < REPORTS_PER_WRITE) return;
    try {
      this.write();
    } catch (error) {
      if (!this.hasWarned) this.warn(messageOf(error));
      this.hasWarned = true;
    }
  }

  /** Returns false, leaving any older file alone, if nothing was played. */
  write(): boolean {
    if (this.recorder === undefined) return false;
    this.unwrittenReports = 0;
    writeOutput(this.file, this.recorder.text);
    return true;
  }
}
