import { LCD_SIZE } from '../../../hal/constants.js';
import { download } from './dom.js';

const SCREENSHOT_SCALE = 4;

/** The LCD's picture, on the page and as a file. */
export class LcdView {
  constructor(private readonly canvas: HTMLCanvasElement) {}

  show(rgba: Uint8ClampedArray<ArrayBuffer>): void {
    this.canvas.getContext('2d')?.putImageData(new ImageData(rgba, LCD_SIZE), 0, 0);
  }

  download(fileName: string): void {
    const enlarged = document.createElement('canvas');
    enlarged.width = LCD_SIZE * SCREENSHOT_SCALE;
    enlarged.height = enlarged.width;
    const context = enlarged.getContext('2d');
    if (context === null) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.canvas, 0, 0, enlarged.width, enlarged.height);
    download(enlarged.toDataURL('image/png'), fileName);
  }
}
