import type { SubmissionMarks } from '../../grading/marks.js';
import { onOneLine } from '../../io/terminal.js';
import { terminal } from '../terminal.js';

const BAR_WIDTH = 24;

/** On stderr: a bar in a terminal, and in a log a line for each submission. */
export class Progress {
  private checksDone = 0;
  private submissionsDone = 0;
  private readonly warned = new Set<string>();

  constructor(
    private readonly submissions: number,
    private readonly checksEach: number,
  ) {
    this.showBar();
  }

  checked(): void {
    this.checksDone++;
    this.showBar();
  }

  graded({ name, points, outOf, warnings }: SubmissionMarks): void {
    const count = `${++this.submissionsDone} of ${this.submissions}`;
    this.end();
    for (const warning of warnings) terminal.warn(warning);
    if (!process.stderr.isTTY)
      terminal.printError(`Graded ${count}: ${onOneLine(name)}, ${points}/${outOf}`);
    this.showBar();
  }

  warnOnce(warning: string): void {
    if (this.warned.has(warning)) return;
    this.warned.add(warning);
    this.end();
    terminal.warn(warning);
  }

  end(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }

  private showBar(): void {
    if (!process.stderr.isTTY) return;
    const share = this.checksDone / (this.submissions * this.checksEach);
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
    const count = `${this.submissionsDone} of ${this.submissions} graded`;
    process.stderr.write(`\r[${bar}] ${Math.floor(100 * share)}%, ${count}`);
  }
}
