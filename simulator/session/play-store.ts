import type { Json } from '../../hal/json.js';
import type { RunEvent } from '../core/timeline-messages.js';
import type { RecordingFile } from '../script/recording-file.js';
import type { SaveFile } from './save-file.js';

/** What is kept of real-time play, wherever the game runs: its save and its recording. */
export class PlayStore {
  private rewoundStorage: Json | undefined;

  constructor(
    private readonly saveFile: SaveFile,
    readonly recording: RecordingFile | undefined,
  ) {}

  /** What a new run would start with. */
  get storage(): Json {
    return this.rewoundStorage === undefined ? this.saveFile.data : this.rewoundStorage;
  }

  add(event: RunEvent): void {
    if (event.seed !== undefined) this.endRun();
    if (event.storage !== undefined) this.saveFile.save(event.storage);
    this.rewoundStorage = event.rewoundStorage;
    this.recording?.add(event);
  }

  /** A run that ends while rewound keeps nothing from after its playhead. */
  endRun(): void {
    if (this.rewoundStorage !== undefined) this.saveFile.save(this.rewoundStorage);
    this.rewoundStorage = undefined;
  }
}
