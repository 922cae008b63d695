import { IDLE_INPUT } from '../../hal/input-sample.js';
import { packInput } from '../../simulator/core/input-log.js';
import { movingBox, testEachBoard } from '../support/board.js';
import { Chance } from './chance.js';
import { FAULTS } from './link/faults.js';
import { GIVE_UP_MS, Sitting } from './link/rig.js';

async function sit(model) {
  const take = { setup: { seed: 1, storage: null, level: null }, inputs: [packInput(IDLE_INPUT)] };
  const sitting = await Sitting.start({ model, game: movingBox, take, firstTick: 0 });
  await sitting.timeWrongPicture(0);
  return sitting;
}

testEachBoard('one wrong pixel that the bridge knows nothing of is seen', async (t, model) => {
  const sitting = await sit(model);
  t.is(await sitting.timeWrongPicture(0), 0);
  sitting.emulation.board.lcd.memory[64 * 132 + 64] ^= 1;
  t.is(await sitting.timeWrongPicture(0), GIVE_UP_MS);
});

testEachBoard('the time that a reset leaves the picture wrong is measured', async (t, model) => {
  const sitting = await sit(model);
  await FAULTS.reset(sitting.emulation, new Chance(1));
  const wrongMs = await sitting.timeWrongPicture(0);
  t.true(wrongMs > 200 && wrongMs < 1000, `${wrongMs} ms`);
  t.is(sitting.losses, 1);
});
