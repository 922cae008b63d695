// Reading the text of a frame, against hashing it, which also looks at every pixel once.

import { Random } from '../../firmware/kit/random.js';
import { cartridgeOf } from '../../hal/cartridge.js';
import { LCD_PIXELS, LCD_SIZE } from '../../hal/constants.js';
import { copyFrame, type Frame, frameColours, frameHash } from '../../hal/frame.js';
import { Framebuffer } from '../../hal/framebuffer.js';
import { IDLE_INPUT } from '../../hal/input-sample.js';
import type { Cartridge } from '../../hal/machine.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { loadGame } from '../../simulator/library.js';
import { TextReader } from '../../simulator/screen/text-reader.js';
import { GAMES, logOf, recordingFile } from '../../test/bots/plays.js';
import { loadBuiltKit } from '../built-library.js';
import { amount } from './quick.js';
import { median, printRow, verdict } from './table.js';

const LIMIT_MS = 5;
const STRIDE = amount(10, 200);
/** Each frame counts at its median, so that a pause of the computer's is not taken for a slow frame. */
const [MIN_ROUNDS, MIN_READINGS] = [amount(9, 1), amount(99, 1)];

function timesMs(frames: readonly Frame[], work: (frame: Frame) => unknown): number[] {
  const length = Math.max(MIN_ROUNDS, Math.ceil(MIN_READINGS / frames.length));
  const rounds = Array.from({ length }, () =>
    frames.map((frame) => {
      const startMs = performance.now();
      work(frame);
      return performance.now() - startMs;
    }),
  );
  return frames.map((_, at) => median(rounds.map((round) => round[at] as number)));
}

/** Returns the slowest. */
function measure(
  name: string,
  cartridge: Pick<Cartridge, 'findFonts'>,
  frames: readonly Frame[],
): number {
  // A new reader each time, since one that has seen the frame answers at once.
  const reading = timesMs(frames, (frame) => new TextReader(cartridge).read(frameColours(frame)));
  const cells = [median(timesMs(frames, frameHash)), median(reading), Math.max(...reading)];
  printRow(name, ...cells.map((ms) => ms.toFixed(2)));
  return Math.max(...reading);
}

console.log('\nReading the screen, in ms a frame\n');
printRow('', 'hash', 'read, median', 'read, slowest');
const slowest: number[] = [];
for (const name of GAMES) {
  const frames: Frame[] = [];
  logOf(recordingFile(name), await loadGame(name), (machine) => {
    if (machine.ticks % STRIDE === 0) frames.push(copyFrame(machine.frame()));
  });
  slowest.push(measure(name, {}, frames));
}

const starter = cartridgeOf(await loadGame(packageFile('firmware/templates/game-c/my-game.elf')));
const machine = starter.boot({ seed: 1, storage: null, level: null });
for (let left = 10; left > 0; left--) machine.tick(IDLE_INPUT);
slowest.push(measure('The C starter', starter, [machine.frame()]));
const { drawText } = await loadBuiltKit();
const page = new Framebuffer();
page.render({
  draw: (lcd) => drawText(lcd, 'The quick brown fox jumps over\n'.repeat(13), 0, 0, 15),
});
slowest.push(measure('A full page of text', {}, [page]));
// Every pixel is an edge, so no place can be passed over as flat colour.
const checkered = page.pixels.map((ink, at) => ink || 1 + ((at + Math.floor(at / LCD_SIZE)) % 2));
slowest.push(measure('The same, on a dither', {}, [{ pixels: Uint16Array.from(checkered) }]));

const random = new Random(1);
for (const colours of [2, 16]) {
  const pixels = new Uint16Array(LCD_PIXELS).map(() => random.int(1, colours));
  slowest.push(measure(`Noise of ${colours} colours`, {}, [{ pixels }]));
}
console.log(`\nEvery frame in under ${LIMIT_MS} ms: ${verdict(Math.max(...slowest) < LIMIT_MS)}`);
