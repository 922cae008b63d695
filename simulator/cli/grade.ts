import type { CommandModule } from 'yargs';
import { type GradeArguments, OPTIONS, REPORTS } from './grade/options.js';
import { IMAGE_GROUP, IMAGE_OPTIONS } from './image-options.js';

export const gradeCommand: CommandModule<object, GradeArguments> = {
  command: 'grade <rubric> <submissions..>',
  describe: "Mark a class's work against a rubric",
  builder: (yargs) =>
    yargs
      .positional('rubric', {
        type: 'string',
        demandOption: true,
        describe: 'A folder of play scripts, and of modules that drive a Simulator',
      })
      .positional('submissions', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Games, compiled images, or folders with one somewhere inside',
      })
      .options(OPTIONS)
      .group(Object.keys(REPORTS), 'Reports:')
      .group(Object.keys(IMAGE_OPTIONS), IMAGE_GROUP),
  handler: async (args) => (await import('./grade/run-grading.js')).runGrading(args),
};
