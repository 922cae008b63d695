import { IDLE_INPUT } from '../../hal/input-sample.js';
import { packInput } from '../../simulator/core/input-log.js';
import { movingBox, testEachBoard } from '../support/board.js';
import { Chance } from './chance.js';
import { FAULTS } from './link/faults.js';
import { GIVE_UP_MS, LinkRig } from './link/rig.js';

async function startRig(model) {
  const log = { setup: { seed: 1, storage: null, level: null }, inputs: [packInput(IDLE_INPUT)] };
  const rig = await LinkRig.start({ model, game: movingBox, log, firstTick: 0 });
  await rig.timeWrongPicture(0);
  return rig;
}

testEachBoard('one wrong pixel that the bridge knows nothing of is seen', async (t, model) => {
  const rig = await startRig(model);
  t.is(await rig.timeWrongPicture(0), 0);
  rig.emulation.board.lcd.memory[64 * 132 + 64] ^= 1;
  t.is(await rig.timeWrongPicture(0), GIVE_UP_MS);
});

testEachBoard('the time that a reset leaves the picture wrong is measured', async (t, model) => {
  const rig = await startRig(model);
  await FAULTS.reset(rig.emulation, new Chance(1));
  const wrongMs = await rig.timeWrongPicture(0);
  t.true(wrongMs > 200 && wrongMs < 1000, `${wrongMs} ms`);
  t.is(rig.losses, 1);
});
