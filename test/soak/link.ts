// Faults on the line to each emulated board, while it shows the games' recordings.

import { BOARD_MODELS, type BoardModel } from '../../boards/models.js';
import { messageOf } from '../../hal/input-error.js';
import { median, printRow, whole } from '../../scripts/bench/table.js';
import { loadGame } from '../../simulator/library.js';
import { GAMES, type GameName, logOf, recordingFile } from '../bots/plays.js';
import { Chance } from './chance.js';
import { FAULTS } from './link/faults.js';
import { GIVE_UP_MS, LinkRig } from './link/rig.js';
import { type Soak, secondsSince } from './part.js';

const MAX_WRONG_MS = 1000;
const FULL = { sessions: 50, faultsPerSession: 20 };
const SLICE = { sessions: 1, faultsPerSession: 7 };
/** None lets the bridge choose. */
const PINNED_BAUDS = [undefined, undefined, undefined, 115_200, 500_000];

interface Outcome {
  readonly kind: string;
  readonly wrongMs: number;
  readonly wasLost: boolean;
}

export async function soakLink(soak: Soak): Promise<void> {
  printRow('Link faults', 'faults', 'board lost', 'median ms', 'worst ms', 's');
  for (const model of soak.chosen(BOARD_MODELS)) {
    const startMs = performance.now();
    const outcomes: Outcome[] = [];
    for (let number = 0; number < (soak.isSlice ? SLICE : FULL).sessions; number++) {
      await runSession(model, number, soak, outcomes).catch((error: unknown) =>
        soak.fail(model, `session ${number} ended: ${messageOf(error)}`),
      );
    }
    printRow(`  ${model}`, ...summarise(outcomes), secondsSince(startMs));
    if (soak.isSlice) continue;
    for (const kind of Object.keys(FAULTS)) {
      printRow(`    ${kind}`, ...summarise(outcomes.filter((each) => each.kind === kind)));
    }
  }
}

/** A fresh board, and one fault after another. */
async function runSession(
  model: BoardModel,
  number: number,
  soak: Soak,
  outcomes: Outcome[],
): Promise<void> {
  const chance = new Chance(soak.seed, model, number);
  const name = GAMES[(soak.seed + number) % GAMES.length] as GameName;
  const game = await loadGame(name);
  const log = logOf(recordingFile(name), game);
  const firstTick = chance.int(0, log.inputs.length - 200);
  const pinnedBaud = chance.pick(PINNED_BAUDS);
  const rig = await LinkRig.start({ model, pinnedBaud, game, log, firstTick });
  const { emulation, bridge } = rig;
  if ((await rig.timeWrongPicture(0)) === GIVE_UP_MS) throw new Error('it never started');

  const faults = Object.entries(FAULTS);
  for (let count = 0; count < (soak.isSlice ? SLICE : FULL).faultsPerSession; count++) {
    const [kind, fault] = faults[outcomes.length % faults.length] as (typeof faults)[number];
    await emulation.runFor(chance.int(50, 200));
    const { losses } = rig;
    const { baud } = bridge.stats;
    const what = await fault(emulation, chance);
    const wrongMs = await rig.timeWrongPicture(chance.oneIn(2) ? 0 : chance.int(50, 250));
    outcomes.push({ kind, wrongMs, wasLost: rig.losses > losses });
    if (wrongMs <= MAX_WRONG_MS) continue;
    const where = `session ${number}, fault ${count}, ${name} at ${baud} baud`;
    const time = `${wrongMs === GIVE_UP_MS ? 'over ' : ''}${wrongMs} ms`;
    soak.fail(model, `${where}: wrong for ${time} after ${kind}, ${what}`);
  }
}

function summarise(outcomes: readonly Outcome[]): string[] {
  const times = outcomes.map(({ wrongMs }) => wrongMs);
  const losses = outcomes.filter(({ wasLost }) => wasLost).length;
  return [times.length, losses, median(times), Math.max(...times)].map(whole);
}
