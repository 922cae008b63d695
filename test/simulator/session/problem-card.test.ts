import test from 'ava';
import { frameColours } from '../../../hal/frame.js';
import { TextReader } from '../../../simulator/screen/text-reader.js';
import { problemCard } from '../../../simulator/session/problem-card.js';
import { warningsOf } from '../../support/warnings.js';

test('a problem shows with its accents, and what the font lacks is not warned of', (t) => {
  const place = { file: 'jeux/e\u0301te\u0301-Việt.ts', line: 3 };
  const warnings = warningsOf(() => {
    const card = problemCard({ message: '“Größe” is\tnot ﬁne 🙂', place });
    t.regex(new TextReader({}).read(frameColours(card)), /^été-Viêt\.ts:3\n“Größe” is not fine/);
  });
  t.deepEqual(warnings, []);
});
