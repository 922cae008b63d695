import {
  type GoodSave,
  MAIN_SLOT,
  type SaveMedium,
  type SlotContents,
  unusedSlot,
} from '../../core/saves/medium.js';
import { decodeSave, encodeSave } from '../../formats/save-format.js';

/** The part of `localStorage` that is used, whose own keys are those of its items. Any of it may throw. */
export interface TextStore {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** An exported game's saves: under one key, and `KEY:SLOT` for each copy. */
export class BrowserSaves implements SaveMedium {
  readonly apartPrefix = 'kept';
  readonly cure = '';
  private readonly key: string;

  /** `openStore` is a function because even naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly openStore: () => TextStore,
    private readonly gameName: string,
    isImage = false,
  ) {
    // An image and a HAL game of one name cannot read each other's data.
    this.key = `boostercade${isImage ? '-firmware' : ''}:${gameName}`;
  }

  placeOf(): string {
    return '';
  }

  slots(): string[] {
    const start = `${this.key}:`;
    try {
      const keys = Object.keys(this.openStore()).filter((key) => key.startsWith(start));
      return keys.map((key) => key.slice(start.length));
    } catch {
      return [];
    }
  }

  read(slot: string): SlotContents {
    const text = this.use((store) => store.getItem(this.keyOf(slot)));
    if (text === null) return { kind: 'missing' };
    const save = decodeSave(text);
    if (save.kind !== 'newer') return save;
    return { kind: 'foreign', why: 'the save is from a newer version of this page' };
  }

  write(slot: string, { data, savedAtMs = Date.now() }: GoodSave): void {
    const text = encodeSave(this.gameName, data, savedAtMs);
    this.use((store) => store.setItem(this.keyOf(slot), text));
  }

  remove(slot: string): void {
    this.use((store) => store.removeItem(this.keyOf(slot)));
  }

  setAside(why: string): string {
    const kept = this.keyOf(unusedSlot(this, this.apartPrefix));
    this.use((store) => store.setItem(kept, store.getItem(this.key) ?? ''));
    this.remove(MAIN_SLOT);
    return `the save is damaged (${why}); this browser keeps it as ${kept}`;
  }

  private keyOf(slot: string): string {
    return this.key + (slot && `:${slot}`);
  }

  private use<Result>(work: (store: TextStore) => Result): Result {
    try {
      return work(this.openStore());
    } catch {
      throw new Error("this browser's storage is blocked or full");
    }
  }
}
