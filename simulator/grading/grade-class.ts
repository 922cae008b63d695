import { type GradeOptions, gradeSubmission } from './grade-submission.js';
import type { SubmissionMarks } from './marks.js';
import type { RubricItem } from './rubric.js';
import { namesOf } from './submissions.js';

export interface ClassOptions extends GradeOptions {
  readonly onGraded: (marks: SubmissionMarks) => void;
}

/** The marks are in the order of the paths, whichever is finished first. */
export async function gradeClass(
  paths: readonly string[],
  items: readonly RubricItem[],
  options: ClassOptions,
): Promise<SubmissionMarks[]> {
  const names = namesOf(paths);
  const all = new Array<SubmissionMarks>(paths.length);
  const queue = paths.entries();
  // With fewer submissions than cores, each one's checks are shared out.
  const lanes = Math.ceil(options.jobs / paths.length);
  async function work(): Promise<void> {
    for (const [at, path] of queue) {
      const marks = await gradeSubmission(
        { name: names[at] as string, path },
        items,
        lanes,
        options,
      );
      all[at] = marks;
      options.onGraded(marks);
    }
  }
  await Promise.all(Array.from({ length: options.jobs }, work));
  return all;
}
