// The process that is killed. It saves one score after another, as `play` does after each round.

import { openSync, writeSync } from 'node:fs';
import { SaveFile } from '../../../simulator/session/save-file.js';
import { GAME_NAME, roundsIn, storageAfter } from './scores.js';

const [folder = '', journalFile = ''] = process.argv.slice(2);
const parent = process.ppid;
const journal = openSync(journalFile, 'w');
const saveFile = new SaveFile(folder, GAME_NAME, (warning) => {
  throw new Error(warning);
});
const first = roundsIn(saveFile.data) + 1;

for (let rounds = first; process.ppid === parent; rounds++) {
  const storage = storageAfter(rounds);
  writeSync(journal, `saving ${rounds}\n`);
  saveFile.save(storage);
  writeSync(journal, `saved ${rounds}\n`);
  if (rounds === first) writeSync(process.stdout.fd, 'ready');
}
