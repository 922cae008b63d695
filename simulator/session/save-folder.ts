import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isImageSave, storageLimitBytes, toStorable } from '../../hal/storage.js';
import {
  type GoodSave,
  MAIN_SLOT,
  type SaveMedium,
  type SlotContents,
} from '../core/saves/medium.js';
import { decodeSave, encodeSave } from '../formats/save-format.js';
import { fileProblem } from '../io/file-errors.js';
import { tryStat } from '../io/find-file.js';
import { MIB, readText, TooLargeError } from '../io/read-file.js';
import { setAsideDamaged, writeAtomically } from '../io/write-file.js';

/** Room for the largest value that a game can store, however an editor has indented it. */
const MAX_FILE_BYTES = MIB;

/** A game's saves as files: `NAME.json`, and `NAME.json.SLOT` for each copy. */
export class SaveFolder implements SaveMedium {
  readonly apartPrefix = 'other';
  readonly cure = '; --data-dir chooses another folder';

  constructor(
    private readonly folder: string,
    private readonly gameName: string,
    private readonly isImage: boolean,
  ) {}

  pathOf(slot: string): string {
    return join(this.folder, `${this.gameName}.json${slot && `.${slot}`}`);
  }

  placeOf(slot: string): string {
    return ` in ${this.pathOf(slot)}`;
  }

  slots(): string[] {
    const start = `${this.gameName}.json.`;
    try {
      const names = readdirSync(this.folder).filter((name) => name.startsWith(start));
      return names.map((name) => name.slice(start.length));
    } catch {
      return [];
    }
  }

  read(slot: string): SlotContents {
    const path = this.pathOf(slot);
    if (!existsSync(path)) return { kind: 'missing' };
    try {
      const save = decodeSave(readText(path, MAX_FILE_BYTES));
      if (save.kind === 'damaged') return save;
      if (save.kind === 'newer') {
        return { kind: 'foreign', why: `${path} is from a newer Boostercade; upgrade to use it` };
      }
      if (!this.isImage && isImageSave(save.data)) {
        return { kind: 'foreign', why: `${path} is the save of a compiled image with this name` };
      }
      const data = toStorable(save.data, storageLimitBytes(this.isImage));
      return { kind: 'good', data, savedAtMs: save.savedAtMs ?? tryStat(path)?.mtimeMs };
    } catch (error) {
      if (error instanceof RangeError) return { kind: 'damaged', why: error.message };
      if (error instanceof TooLargeError) return { kind: 'damaged', why: 'too large' };
      throw error;
    }
  }

  /** A file has a time of its own, so only a copy of an earlier save needs one inside it. */
  write(slot: string, { data, savedAtMs }: GoodSave): void {
    const path = this.pathOf(slot);
    const text = encodeSave(this.gameName, data, savedAtMs);
    explaining(`cannot write ${path}`, () => writeAtomically(path, text));
  }

  remove(slot: string): void {
    const path = this.pathOf(slot);
    explaining(`cannot delete ${path}`, () => rmSync(path, { force: true }));
  }

  setAside(why: string): string {
    const path = this.pathOf(MAIN_SLOT);
    const problem = `${path} is damaged (${why})`;
    const kept = explaining(`${problem} and cannot be set aside`, () => setAsideDamaged(path));
    return `${problem}; it is kept as ${kept}`;
  }
}

function explaining<Result>(problem: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new Error(`${problem} (${fileProblem(error)})`);
  }
}
