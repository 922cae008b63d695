import { abridge } from '../../hal/input-error.js';
import { type JunitCase, junitXml } from '../grading/reports/junit.js';
import { onOneLine } from '../io/terminal.js';
import { writeOutput } from '../io/write-file.js';
import { terminal } from './terminal.js';

const { print } = terminal;
const MAX_NAME_LENGTH = 500;

/** Tells how the scripts went, as each ends. */
export interface Reporter {
  passed(file: string, detail: string): void;
  failed(file: string, why: string): void;
  ended(passedCount: number, failedCount: number): void;
}

export const PLAIN_REPORTER: Reporter = {
  passed: (file, detail) => print(`ok    ${onOneLine(file)} (${detail})`),
  failed(file, why) {
    print(`FAIL  ${onOneLine(file)}`);
    terminal.printError(why);
  },
  ended: (passedCount, failedCount) => print(`\n${passedCount} passed, ${failedCount} failed`),
};

/** TAP version 13. The plan comes first, so that a run that is cut short cannot pass. */
export function startTap(fileCount: number): Reporter {
  let number = 0;
  // After a bare #, a name such as "a # TODO.play" would excuse its own failure.
  const title = (file: string): string =>
    `${++number} - ${abridge(file, MAX_NAME_LENGTH).replace(/[\\#]/g, '\\$&')}`;
  print(`TAP version 13\n1..${fileCount}`);
  return {
    passed: (file, detail) => print(`ok ${title(file)}\n# ${detail}`),
    // JSON text is also YAML.
    failed: (file, why) =>
      print(`not ok ${title(file)}\n  ---\n  message: ${JSON.stringify(why)}\n  ...`),
    ended: (passedCount, failedCount) => print(`# pass ${passedCount}\n# fail ${failedCount}`),
  };
}

/** Also writes the results to a file, once all are in. */
export function withJunit(printer: Reporter, junitFile: string): Reporter {
  const cases: JunitCase[] = [];
  let startMs = performance.now();
  const add = (name: string, failure?: string): void => {
    cases.push({ name, failure, seconds: (performance.now() - startMs) / 1000 });
    startMs = performance.now();
  };
  return {
    passed(file, detail) {
      add(file);
      printer.passed(file, detail);
    },
    failed(file, why) {
      add(file, why);
      printer.failed(file, why);
    },
    ended(passedCount, failedCount) {
      printer.ended(passedCount, failedCount);
      writeOutput(junitFile, junitXml([{ name: 'boostercade test', cases }]));
    },
  };
}

/** So that a game's output cannot pass for a result, even where stderr is merged into stdout. */
export function asTapComments(text: string): string {
  return text.replace(/(.+)\n?/g, '# $1\n');
}
