import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import { PICTURE_NAME } from '../formats/pictures/read-picture.js';
import { spriteKindOf } from '../formats/sprite-file.js';
import { isSameFile } from '../io/find-file.js';
import type { Terminal } from '../io/terminal.js';
import { checkWritable, unusedPath, writeOutput } from '../io/write-file.js';

export type Output = readonly [file: string, content: Uint8Array, summary: string];

/** Writes what `spritegen` makes, and sees that no artwork is lost to it. */
export class OutputFiles {
  private readonly lastWritten = new Map<string, Uint8Array>();

  constructor(
    private readonly source: string,
    private readonly terminal: Terminal,
  ) {}

  /** `sheetFile` is the picture that the source names, if it names one. */
  check(file: string, sheetFile = this.source): void {
    if (isSameFile(file, this.source) || isSameFile(file, sheetFile)) {
      throw new InputError(
        'it is the file that is being converted, and would be lost; choose another name',
        { file },
      );
    }
    if (PICTURE_NAME.test(file) && isSameFile(dirname(file), this.source)) {
      throw new InputError('it would replace a frame or become one; write it outside the folder', {
        file,
      });
    }
    checkWritable(file);
  }

  /** All of them, or none if any is bound to fail. */
  write(outputs: readonly Output[], sheetFile?: string): void {
    for (const [file] of outputs) this.check(file, sheetFile);
    for (const [file, content, summary] of outputs) {
      const kept = this.keepOld(file, content);
      writeOutput(file, content);
      this.lastWritten.set(file, content);
      this.terminal.print(
        `Wrote ${file}: ${summary}${kept ? `; the old one is kept as ${kept}` : ''}`,
      );
    }
  }

  /** A sprite can be made again. A picture or a palette of that name may be someone's original. */
  private keepOld(file: string, content: Uint8Array): string | undefined {
    if (spriteKindOf(file) || !statSync(file, { throwIfNoEntry: false })?.isFile())
      return undefined;
    const old = readFileSync(file);
    if (
      old.length === 0 ||
      old.equals(content) ||
      old.equals(this.lastWritten.get(file) ?? content)
    )
      return undefined;
    const kept = unusedPath(file, 'old');
    writeOutput(kept, old);
    return kept;
  }
}
