import { isSameJson, type Json } from '../../hal/json.js';
import type { SaveAction, SaveList, SaveNote, SaveState } from '../core/saves/messages.js';
import { summarise } from '../core/saves/summary.js';
import type { RunEvent } from '../core/timeline-messages.js';
import type { RecordingFile } from '../script/recording-file.js';
import type { SaveFile } from './save-file.js';

/** What is kept of real-time play, wherever the game runs: its save and its recording. */
export class PlayStore {
  private rewoundStorage: Json | undefined;
  /** What the run began with. */
  private startStorage: Json = null;

  constructor(
    private readonly saveFile: SaveFile,
    readonly recording: RecordingFile | undefined,
  ) {
    saveFile.isRecorded = recording !== undefined;
  }

  /** What a new run would start with, but for any newer save. */
  get storage(): Json {
    return this.rewoundStorage === undefined ? this.saveFile.data : this.rewoundStorage;
  }

  get state(): SaveState {
    return this.saveFile.state;
  }

  /** @param lastWords What closing the last game's store said, which its page went too soon to show. */
  open(onChange: (state: SaveState) => void, lastWords?: SaveNote): void {
    const { saveFile } = this;
    if (lastWords) saveFile.notes.add('last-game', lastWords);
    saveFile.lookForCopies();
    let told = '';
    saveFile.onChange = () => {
      const { state } = saveFile;
      const summary = JSON.stringify({ ...state, newer: state.newer?.id });
      if (summary !== told) onChange(state);
      told = summary;
    };
    saveFile.watch();
  }

  add(event: RunEvent): void {
    const { seed, ticks, storage } = event;
    if (seed !== undefined || event.takenUp !== undefined) this.endRun();
    this.saveFile.follow(event);
    if (seed !== undefined) this.startStorage = this.saveFile.data;
    if (ticks === undefined && storage === undefined) return;
    if (storage !== undefined) this.save(storage);
    this.rewindTo(event);
    this.recording?.add(event);
  }

  act(action: SaveAction): SaveList {
    return this.saveFile.act(action);
  }

  /** A page has shown it, so the next need not. */
  forgetNews(): void {
    this.saveFile.notes.withdraw('damaged', 'started', 'taken-back', 'last-game');
  }

  /** Writes what is left to write, and gives the last thing that this had to say. */
  close(): SaveNote | undefined {
    const { notes } = this.saveFile;
    const earlier = notes.list;
    this.endRun();
    this.saveFile.finish();
    return notes.list.findLast((note) => !earlier.includes(note));
  }

  /** A run that ends while rewound keeps nothing from after its playhead. */
  private endRun(): void {
    if (this.rewoundStorage !== undefined) this.save(this.rewoundStorage);
  }

  private save(storage: Json): void {
    const { saveFile } = this;
    const change = this.rewoundStorage === undefined ? undefined : this.describeLoss(storage);
    this.rewoundStorage = undefined;
    if (change) {
      saveFile.notes.withdraw('taken-back');
      saveFile.notes.say(
        'taken-back',
        'news',
        'Save taken back',
        `${change[0]} is now ${change[1]}`,
      );
    }
    saveFile.save(storage);
  }

  /** Says what is at stake while it can still be kept. Only looking back is not worth a line in the terminal. */
  private rewindTo({ rewoundStorage, isReloaded }: RunEvent): void {
    const { notes, onChange } = this.saveFile;
    const wasRewound = this.rewoundStorage !== undefined;
    this.rewoundStorage = rewoundStorage;
    if (rewoundStorage === undefined) {
      if (!wasRewound) return;
      notes.withdraw('taken-back');
    } else {
      const change = wasRewound && !isReloaded ? undefined : this.describeLoss(rewoundStorage);
      if (change === undefined) return;
      const text = 'playing on or leaving takes back what this run saved';
      const detail = `${text}, so ${change[0]} becomes ${change[1]}; to keep it, undo the edit`;
      if (isReloaded) notes.say('taken-back', 'news', 'The reload changed the run', detail);
      else {
        const advice = `${text}; to keep it, drag the playhead forward`;
        notes.add('taken-back', { kind: 'news', heading: 'Rewound', text: advice });
      }
    }
    onChange();
  }

  /** The save before and after, if this run has saved something that `storage` would replace. */
  private describeLoss(storage: Json): string[] | undefined {
    const { data } = this.saveFile;
    if (isSameJson(data, this.startStorage) || isSameJson(data, storage)) return undefined;
    return summarise([data, storage]).map((words) => `"${words}"`);
  }
}
