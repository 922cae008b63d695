// SIGKILL for a process that is saving, over and over, on one save file.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../hal/input-error.js';
import { printRow, whole } from '../../scripts/bench/table.js';
import { bundleProgram } from './bundle.js';
import { Chance } from './chance.js';
import { EVIDENCE_FOLDER, inScratchFolder, type Soak, secondsSince } from './part.js';
import { killWhileSaving, MOMENTS, type Moment } from './saves/kill.js';

const FULL_KILLS = 200;
const SLICE_KILLS = 8;
const MAX_TRIES_PER_KILL = 20;
/** Several saves long. */
const MAX_DELAY_MS = 20;

/** Only then is there a half-made save on the disk. */
const isMidWrite = (moment: Moment): boolean => moment.startsWith('with ');

export async function soakSaves({ seed, isSlice, chosen, fail }: Soak): Promise<void> {
  if (chosen(['kills']).length === 0) return;
  const startMs = performance.now();
  const wanted = isSlice ? SLICE_KILLS : FULL_KILLS;
  const program = await bundleProgram('saves/saver.ts');
  const chance = new Chance(seed, 'kills');
  const moments: Moment[] = [];
  await inScratchFolder(async (folder) => {
    try {
      while (moments.filter(isMidWrite).length < wanted) {
        if (moments.length === MAX_TRIES_PER_KILL * wanted)
          throw new Error('too few land in a write');
        moments.push(await killWhileSaving(program, folder, chance.int(1, MAX_DELAY_MS)));
      }
    } catch (error) {
      const kept = join(EVIDENCE_FOLDER, `kills-${seed}`);
      cpSync(folder, kept, { recursive: true });
      fail('kills', `kill ${moments.length}: ${messageOf(error)}`, {
        file: kept,
        command: 'ls -l',
      });
    }
  });
  printRow('Saves', 'kills', 's');
  printRow('  all', whole(moments.length), secondsSince(startMs));
  for (const moment of MOMENTS) {
    printRow(`    ${moment}`, whole(moments.filter((each) => each === moment).length));
  }
}
