import { readSync, writeFileSync } from 'node:fs';
import { encodePng } from '../io/png.js';
import { noTemporarySpace, openTemporaryFile } from '../io/temporary-folder.js';
import { lcdImage } from '../script/lcd-image.js';

/** Keeps the screens of failed checks on disk, so that memory does not grow with the class. */
export class ScreenStore {
  private readonly descriptor = openTemporaryFile();
  private bytes = 0;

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
