// Each game under random input: one long run, for memory, and many short ones from deep within it.

import { join } from 'node:path';
import { printRow, whole } from '../../scripts/bench/table.js';
import { KIB } from '../../simulator/io/read-file.js';
import { targetIn } from '../../simulator/loader/find-game.js';
import { recordingOf } from '../../simulator/script/recording.js';
import type { GameName } from '../bots/plays.js';
import { GAMES } from '../bots/plays.js';
import { Chance } from './chance.js';
import { Life } from './games/life.js';
import { Openings } from './games/openings.js';
import { PROFILES } from './games/profiles.js';
import { EVIDENCE_FOLDER, keepEvidence, type Soak, secondsSince } from './part.js';

/** The long run is as long as a recording that can still be checked for determinism. */
const FULL = { longTicks: 1_800_000, shortTicks: 4000, shortLives: 800 };
const SLICE = { longTicks: 4000, shortTicks: 500, shortLives: 6 };

export async function soakGames(soak: Soak): Promise<void> {
  printRow('Games', 'random ticks', 'slowest exit', 'growth, KiB', 's');
  for (const name of soak.chosen(GAMES)) await soakGame(name, soak);
}

async function soakGame(name: GameName, { seed, isSlice, fail }: Soak): Promise<void> {
  const startMs = performance.now();
  const { longTicks, shortTicks, shortLives } = isSlice ? SLICE : FULL;
  const { screens, storages } = PROFILES[name];
  const openings = await Openings.load(name, storages);
  const ticksByScreen = new Map(screens.map((screen) => [screen, 0]));
  let [totalTicks, longestExitTicks, growthBytes] = [0, 0, 0];

  for (let number = 0; number <= shortLives; number++) {
    const chance = new Chance(seed, name, number);
    const isLong = number === shortLives;
    const { game, location, log } = isLong
      ? openings.fresh(chance, storages[0] ?? null)
      : openings.choose(chance);
    const randomTicks = isLong ? longTicks : shortTicks;
    const life = new Life(
      { game, home: screens[0], opening: log, randomTicks, watchesMemory: isLong },
      chance,
    );
    const problem = life.run();
    if (problem !== undefined) {
      const target = targetIn(join(EVIDENCE_FOLDER, 'any.play'), location);
      const recording = recordingOf(target, [life.log], undefined);
      const file = keepEvidence(`${name}-${seed}-${number}.play`, recording);
      fail(name, problem, {
        file,
        command: `boostercade run ${name} --verify-determinism --script`,
      });
      return;
    }
    for (const [screen, ticks] of life.ticksByScreen) {
      ticksByScreen.set(screen, (ticksByScreen.get(screen) ?? 0) + ticks);
    }
    totalTicks += randomTicks;
    longestExitTicks = Math.max(longestExitTicks, life.longestExitTicks);
    growthBytes = life.growthBytes;
  }

  const figures = [totalTicks, longestExitTicks, growthBytes / KIB].map(whole);
  printRow(`  ${name}`, ...figures, secondsSince(startMs));
  const visits = [...ticksByScreen];
  console.log(`    ${visits.map(([screen, ticks]) => `${screen} ${whole(ticks)}`).join(' · ')}`);
  const missed = visits.flatMap(([screen, ticks]) => (ticks === 0 ? screen : []));
  if (!isSlice && missed.length > 0) fail(name, `random input never reached ${missed.join(', ')}`);
}
