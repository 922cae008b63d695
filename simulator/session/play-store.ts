import type { Json } from '../../hal/json.js';
import type { Report } from '../core/timeline-messages.js';
import type { RecordingFile } from '../script/recording-file.js';
import type { SaveFile } from './save-file.js';

/** What is kept of real-time play, wherever the game runs: its save and its recording. */
export class PlayLog {
  private rewoundStorage: Json | undefined;

  constructor(
    private readonly saveFile: SaveFile,
    readonly recording: RecordingFile | undefined,
  ) {}

  /** What a new run would start with. */
  get storage(): Json {
    return this.rewoundStorage === undefined ? this.saveFile.data : this.rewoundStorage;
  }

  add(report: Report): void {
    if (report.seed !== undefined) this.endRun();
    if (report.storage !== undefined) this.saveFile.save(report.storage);
    this.rewoundStorage = report.rewoundStorage;
    this.recording?.add(report);
  }

  /** A run that ends while rewound keeps nothing from after its playhead. */
  endRun(): void {
    if (this.rewoundStorage !== undefined) this.saveFile.save(this.rewoundStorage);
    this.rewoundStorage = undefined;
  }
}
