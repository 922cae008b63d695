import { openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../io/png.js';
import { makeTemporaryFolder, noTemporarySpace } from '../io/temporary-folder.js';
import { lcdImage } from '../script/lcd-image.js';

/** Keeps the screens of failed checks on disk, so that memory does not grow with the class. */
export class ScreenStore {
  private readonly descriptor: number;
  private bytes = 0;

  constructor() {
    const folder = makeTemporaryFolder();
    this.descriptor = openSync(join(folder, 'screens'), 'a+');
    // The open file lasts until the process ends, however it ends.
    rmSync(folder, { recursive: true, force: true });
  }

  /** Returns what gives it back, as a PNG. */
  keep(colours: Uint16Array): () => Buffer {
    const png = encodePng(lcdImage(colours));
    try {
      writeFileSync(this.descriptor, png);
    } catch (error) {
      throw noTemporarySpace(error);
    }
    this.bytes += png.length;
    return this.reader(this.bytes - png.length, png.length);
  }

  private reader(start: number, length: number): () => Buffer {
    return () => {
      const png = Buffer.alloc(length);
      readSync(this.descriptor, png, 0, length, start);
      return png;
    };
  }
}
