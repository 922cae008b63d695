import { availableParallelism } from 'node:os';
import { readRom } from '../../formats/firmware-image.js';
import { gradeClass } from '../../grading/grade-class.js';
import { csvReport } from '../../grading/reports/csv.js';
import { htmlReport } from '../../grading/reports/html.js';
import { gradescopeReport, jsonReport } from '../../grading/reports/json.js';
import { junitReport } from '../../grading/reports/junit.js';
import { tableReport } from '../../grading/reports/table.js';
import { readRubric } from '../../grading/rubric.js';
import { ScreenStore } from '../../grading/screen-store.js';
import { withWildcardsFilled } from '../../io/wildcards.js';
import { writeOutput } from '../../io/write-file.js';
import type { GameLocation } from '../../loader/find-game.js';
import { timeLimitMs } from '../game-options.js';
import { withImageOptions } from '../image-options.js';
import { checkReportFiles } from '../report-files.js';
import { terminal } from '../terminal.js';
import { DEFAULT_CHECK_LIMIT_SECONDS, type GradeArguments } from './options.js';
import { Progress } from './progress.js';

const DEFAULT_COLUMNS = 120;

export async function runGrading(args: GradeArguments): Promise<void> {
  const { csv, html, junit, gradescope } = args;
  checkReportFiles({ csv, html, junit, gradescope });
  // The teacher's slip must not be marked as every student's.
  if (args.rom !== undefined) readRom(args.rom);
  const items = await readRubric(args.rubric, terminal.warn);
  const paths = args.submissions.flatMap(withWildcardsFilled);
  if (gradescope !== undefined && paths.length > 1) {
    terminal.warn(
      `Gradescope takes a file for each student, so these ${paths.length} submissions are added up as one student's; in an autograder, name only one`,
    );
  }

  const progress = new Progress(paths.length, items.length);
  const all = await gradeClass(paths, items, {
    jobs: args.jobs ?? availableParallelism(),
    seed: args.seed,
    tickLimitMs: timeLimitMs(args),
    checkLimitMs: 1000 * (args['check-limit'] ?? DEFAULT_CHECK_LIMIT_SECONDS),
    prepare: (found) => withOptions(found, args),
    screens: html === undefined ? undefined : new ScreenStore(),
    onChecked: () => progress.checked(),
    onAccident: (reason) =>
      progress.warnOnce(
        `${reason}\nThe check was marked as failed. If the slip is the rubric's, mend it and grade again.`,
      ),
    onGraded: (marks) => progress.graded(marks),
  }).finally(() => progress.end());

  terminal.print(
    args.json ? jsonReport(all) : tableReport(all, process.stdout.columns || DEFAULT_COLUMNS),
  );
  if (csv !== undefined) writeOutput(csv, csvReport(all));
  if (html !== undefined) writeOutput(html, htmlReport(all, args.rubric));
  if (junit !== undefined) writeOutput(junit, junitReport(all));
  if (gradescope !== undefined) writeOutput(gradescope, gradescopeReport(all));
}

/** A class may have images and TypeScript games together. */
function withOptions(found: GameLocation, args: GradeArguments): GameLocation {
  if (found.image === undefined) return found;
  const { project } = found.image;
  const build = { mayBuild: args.build, howToBuild: '"grade --build"' };
  return withImageOptions(
    { ...found, image: { ...found.image, project: project && { ...project, ...build } } },
    args,
  );
}
