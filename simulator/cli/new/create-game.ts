import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { abridge, InputError } from '../../../hal/input-error.js';
import { fileProblem } from '../../io/file-errors.js';
import { foldersUpFrom, isFolder } from '../../io/find-file.js';
import { packageFile } from '../../io/package-files.js';
import { writeAtomically } from '../../io/write-file.js';
import { builtInGames } from '../../loader/find-game.js';
import { recordAsBuilt } from '../../loader/make/build-record.js';
import { packageFilesAt, packSelf } from './pack.js';

export type Language = 'TypeScript' | 'C';

/** What to start from, if not the starter. */
interface Origin {
  readonly template?: string | undefined;
  readonly assignment?: string | undefined;
}

const STARTERS: Readonly<Record<Language, string>> = {
  TypeScript: 'firmware/templates/game',
  C: 'firmware/templates/game-c',
};
const PLATFORMER = 'firmware/templates/platformer';
/** What an assignment in C takes from the starter: all but the game. */
const C_SCAFFOLDING = /^(Makefile|hal\/|kit\/|\.vscode\/)/;
const BINARY_FILE = /\.(png|elf|aseprite)$/;
/** What the template calls the game. */
const PLACEHOLDER = 'my-game';
const MAX_NAME_LENGTH = 36;
const TARBALL = 'boostercade.tgz';

/** Fills a new or empty folder with a game, wholly or not at all. Returns the game's name. */
export function createGame(folder: string, language: Language, origin: Origin = {}): string {
  const name = nameFor(folder, language);
  const files = filesFor(name, language, origin);
  const firstMade = foldersUpFrom(folder).findLast((each) => !existsSync(each));
  try {
    if (firstMade === undefined) checkEmpty(folder);
  } catch (error) {
    throw error instanceof InputError ? error : cannotWrite(folder, error);
  }
  try {
    for (const [path, content] of files) writeAtomically(join(folder, path), content);
    if (language === 'C' && origin.assignment === undefined)
      recordAsBuilt({ folder, target: `${name}.elf` });
  } catch (error) {
    const made = firstMade ? [firstMade] : readdirSync(folder).map((each) => join(folder, each));
    for (const path of made.filter(existsSync)) rmSync(path, { recursive: true });
    throw cannotWrite(folder, error);
  }
  return name;
}

type NewFile = [path: string, content: string | Buffer];

function filesFor(name: string, language: Language, { template, assignment }: Origin): NewFile[] {
  const starter = copyOf(template === 'platformer' ? PLATFORMER : STARTERS[language], name);
  if (assignment === undefined) {
    const test = 'boostercade test --verify-determinism && ava';
    return language === 'C' ? starter : [...starter, manifest(test, 'ava'), [TARBALL, packSelf()]];
  }
  const course = `firmware/templates/${assignment}`;
  return [
    ...starter.filter(([path]) => language === 'C' && C_SCAFFOLDING.test(path)),
    ...copyOf(course, name),
    ...copyOf(`${course}-${language === 'C' ? 'c' : 'ts'}`, name),
    // In C too, so that the workflow, and a student who has only Node, can run the rubric.
    manifest(`boostercade grade rubric .${language === 'C' ? ' --build' : ''}`, 'boostercade'),
    [TARBALL, packSelf()],
  ];
}

function checkEmpty(folder: string): void {
  const [first] = isFolder(folder) ? readdirSync(folder).sort().reverse() : [''];
  if (first === undefined) return;
  const hidden = first.startsWith('.') ? ` (${abridge(first, 40)} is hidden)` : '';
  const problem = first ? `this folder has files in it${hidden}` : 'there is a file of this name';
  throw new InputError(`${problem}; name a new or empty folder`, { file: folder });
}

function cannotWrite(folder: string, error: unknown): InputError {
  const problem = `cannot make a game there (${fileProblem(error)}); choose another folder`;
  return new InputError(problem, { file: folder });
}

/** The folder's name, as far as a game can have it. */
function nameFor(folder: string, language: Language): string {
  const whole = basename(resolve(folder));
  // A C game's name is its image's, and on Windows make and gcc garble all but ASCII.
  const words =
    language === 'C'
      ? whole
          .normalize('NFD')
          .replace(/\p{M}/gu, '')
          .match(/[a-z\d]+/gi)
      : whole.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const name = [...(words?.join('-') ?? PLACEHOLDER)]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/-$/, '');
  // It would share the built-in game's save file.
  return builtInGames().includes(name.toLowerCase()) ? `my-${name}` : name;
}

function copyOf(template: string, name: string): NewFile[] {
  const named = (text: string): string => text.replaceAll(PLACEHOLDER, name);
  return packageFilesAt(template).map((source) => {
    // npm leaves a .gitignore out of a package.
    const path = source.slice(template.length + 1).replace(/^gitignore$/, '.gitignore');
    const bytes = readFileSync(packageFile(source));
    return [named(path), BINARY_FILE.test(path) ? bytes : named(String(bytes))];
  });
}

/** @param tester The command that `test` needs. */
function manifest(test: string, tester: 'ava' | 'boostercade'): NewFile {
  // In words that every system's shell reads alike.
  const setUp = `node -e "process.exit(+!fs.existsSync('node_modules/.bin/${tester}'))" || npm install --ignore-scripts`;
  const fields = {
    private: true,
    type: 'module',
    scripts: {
      prestart: setUp,
      start: 'boostercade play .',
      pretest: setUp,
      test,
      preexport: setUp,
      export: 'boostercade export . -o game.html',
    },
    devDependencies: { ...(tester === 'ava' && { ava: '^7.0.0' }), boostercade: `file:${TARBALL}` },
  };
  return ['package.json', `${JSON.stringify(fields, null, 2)}\n`];
}
