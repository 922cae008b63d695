// Converts a 12-megapixel photo with the built command, against a process that only decodes it.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { encode as encodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { Random } from '../../firmware/kit/random.js';
import { measureProcess } from './peak-memory.js';
import { amount } from './quick.js';
import { median, printRow, verdict, whole } from './table.js';

const [WIDTH, HEIGHT] = [amount(4000, 400), amount(3000, 300)];
const ROUNDS = amount(3, 1);
const MAX_TIMES_DECODING = 3;
const MAX_MB = 500;

const DECODER = 'build/tasks/decode-only.js';
const DECODER_SOURCE = `
  import { readPicture } from './simulator/formats/pictures/read-picture.ts';
  readPicture(process.argv[2], console.warn);`;
const CONVERSIONS = [
  '-w 128',
  '-w 128 -a Lanczos3 --dither --make-palette',
  '',
  `-w ${HEIGHT}`,
  '--dither',
];

/** Broad waves of colour with a sensor's grain, which packs about as well as a real photo. */
function makePhoto(): PNG {
  const photo = new PNG({ width: WIDTH, height: HEIGHT });
  const random = new Random(1);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [at % WIDTH, at / WIDTH];
    const light = 120 + 50 * Math.sin(x / 97) * Math.cos(y / 131) + random.int(-6, 6);
    photo.data[at * 4] = light + 60 * Math.sin(x / 700 + y / 900);
    photo.data[at * 4 + 1] = light + 60 * Math.sin(y / 500);
    photo.data[at * 4 + 2] = light + 60 * Math.cos(x / 400 - y / 1100);
    photo.data[at * 4 + 3] = 255;
  }
  return photo;
}

const folder = mkdtempSync(join(tmpdir(), 'boostercade-'));

try {
  const stdin = { contents: DECODER_SOURCE, resolveDir: '.' };
  buildSync({
    stdin,
    outfile: DECODER,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  const photo = makePhoto();
  writeFileSync(join(folder, 'photo.jpg'), encodeJpeg(photo, 90).data);
  writeFileSync(join(folder, 'photo.png'), PNG.sync.write(photo, { colorType: 2, filterType: 4 }));

  console.log(`\nA ${WIDTH}×${HEIGHT} photo through spritegen: medians of ${ROUNDS} processes\n`);
  printRow('', 'ms', '× decoding', 'peak MB');
  const missed: string[] = [];
  for (const ending of ['jpg', 'png']) {
    const file = join(folder, `photo.${ending}`);
    const commands = CONVERSIONS.map((options) => [
      ...['dist/cli.js', 'spritegen', file, ...options.split(' ').filter(Boolean)],
      ...(options.endsWith('--make-palette') ? [join(folder, 'palette.hex')] : []),
    ]);
    // They take turns, so that a busy moment on the machine slows them alike.
    const rounds = Array.from({ length: ROUNDS }, () =>
      [[DECODER, file], ...commands].map((args) => measureProcess(args)),
    );
    for (const [index, label] of ['decoding alone', ...CONVERSIONS].entries()) {
      const runs = rounds.map((round) => ({
        ms: 0,
        mb: 0,
        ...round[index],
        baselineMs: round[0]?.ms ?? 0,
      }));
      const ratio = median(runs.map(({ ms, baselineMs }) => ms / baselineMs));
      const mb = Math.max(...runs.map((run) => run.mb));
      printRow(
        `${ending} ${label || 'at full size'}`,
        whole(median(runs.map(({ ms }) => ms))),
        ratio.toFixed(2),
        whole(mb),
      );
      if (ratio >= MAX_TIMES_DECODING || mb >= MAX_MB) missed.push(`${ending} ${label}`);
    }
  }
  console.log(
    `\nUnder ${MAX_TIMES_DECODING} × decoding, and under ${MAX_MB} MB: ${verdict(missed.length === 0)}`,
  );
  if (missed.length > 0) console.log(`  by ${missed.join('; ')}`);
} finally {
  rmSync(folder, { recursive: true });
}
