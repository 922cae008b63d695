// Boards keep whichever firmware they were flashed with, so each released image is a fixture.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ironman from '../../../firmware/games/ironman/index.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../../hal/input-sample.js';
import { imageFile, packageFile } from '../../../simulator/io/package-files.js';
import { connectRig, testEachBoard } from '../../support/board.js';

const FOLDER = packageFile('test/fixtures/firmware');
const RELEASES = readdirSync(FOLDER);
const imageOf = (release, model) => join(FOLDER, release, `${model}.hex`);

for (const release of RELEASES) {
  testEachBoard(
    `the firmware of ${release} still shows pictures and gives input`,
    async (t, model) => {
      const rig = await connectRig(model, ironman, {
        image: imageOf(release, model),
        baud: 500000,
      });
      rig.board.applyInput({ ...IDLE_INPUT, stickX: 0, held: BUTTON_BITS.s2 });
      await rig.runTicks(15);
      await rig.drain();
      t.like({ ...rig.link, wrong: rig.wrongPixels() }, { framesShown: rig.link.frames, wrong: 0 });
      t.like(rig.samples.at(-1), { stickX: 0, stickY: 8192, held: BUTTON_BITS.s2 });
    },
  );
}

testEachBoard('the image that ships is one of them', (t, model) => {
  const shipped = readFileSync(imageFile(model));
  t.true(
    RELEASES.some((release) => readFileSync(imageOf(release, model)).equals(shipped)),
    'copy msp432.hex and uno.hex into a new folder in test/fixtures/firmware',
  );
});
