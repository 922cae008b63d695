import { TICK_MS } from '../../../hal/constants.js';
import type { InputSample } from '../../../hal/input-sample.js';
import type { Json } from '../../../hal/json.js';
import type { Simulator } from '../../../simulator/core/simulator.js';
import { readLevel } from '../../../simulator/formats/levels/make-it-hit.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { type CrossyRun, steer as steerCrossy } from '../../../test/bots/crossy.js';
import { TICKS_PER_MOVE } from '../../../test/bots/crossy-search.js';
import { type IronmanState, steer as steerIronman } from '../../../test/bots/ironman.js';
import type { Recording } from '../recordings.js';
import { powerOn } from './replay.js';

export const TICKS_PER_MINUTE = 60_000 / TICK_MS;

const JACKPOT = readLevel(packageFile('assets/make-it-hit/levels/0018 - Jackpot.yaml'), () => {});

interface Pilot {
  readonly storage: Json;
  readonly level?: Json;
  readonly steer: (sim: Simulator) => void;
}

/** For the games whose rounds can go on and on, and so have the most room to grow. */
const PILOTS: Readonly<Record<string, Pilot>> = {
  ironman: {
    storage: null,
    steer: (sim) => sim.stick(steerIronman(sim.state as unknown as IronmanState)),
  },
  // Its recording, over and over, would drift to levels that cost more to draw.
  'make-it-hit': {
    storage: null,
    level: {
      levels: [{ ...JACKPOT, targets: [], timeLimitMs: 3_600_000 }],
      startsAtOnce: true,
    } as unknown as Json,
    steer: (sim) => (sim.ticks % 100 === 0 ? sim.hold('stick') : sim.release('stick')),
  },
  crossy: {
    storage: { settings: { difficulty: 'easy', hazards: false } },
    steer(sim) {
      if (sim.ticks % TICKS_PER_MOVE === 0)
        sim.stick(steerCrossy(sim.state.run as unknown as CrossyRun));
    },
  },
};

/** One unbroken round, if the game has a pilot. Otherwise its recording, over and over. */
export function lengthen(recording: Recording, minutes: number): Recording {
  const length = minutes * TICKS_PER_MINUTE;
  const pilot = PILOTS[recording.game.name];
  if (pilot === undefined) {
    const { samples } = recording;
    const repeated = Array.from(
      { length },
      (_, tick) => samples[tick % samples.length] as InputSample,
    );
    return { ...recording, samples: repeated };
  }
  const start = { ...recording, storage: pilot.storage, level: pilot.level ?? null };
  const sim = powerOn(start);
  let hasBegun = false;
  const samples = Array.from({ length }, () => {
    if (sim.state.screen === 'game') {
      hasBegun = true;
      pilot.steer(sim);
    } else if (hasBegun) {
      throw new Error(`the pilot of ${recording.game.name} lost at tick ${sim.ticks}`);
    } else if (sim.ticks % 2 === 0) {
      sim.hold('stick');
      sim.release('stick');
    }
    const sample = sim.sampleControls();
    sim.tickWith(sample);
    return sample;
  });
  return { ...start, samples };
}
