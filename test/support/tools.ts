import { spawnSync } from 'node:child_process';
import { lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { folderWith } from './files.js';

export const hasCommand = (name) => spawnSync(name, ['--help']).error === undefined;

/**
 * Declares serial tests that need system tools, given as { name: isPresent }. Without one they say
 * so and skip, or fail if BOOSTERCADE_REQUIRE_TOOLS is set, as it is by .ci/run.
 */
export function testNeeding(tools) {
  const missing = Object.keys(tools).filter((name) => !tools[name]);
  if (missing.length === 0) return test.serial;
  const why = `needs ${missing.join(' and ')}, which this system lacks`;
  const declare = process.env.BOOSTERCADE_REQUIRE_TOOLS ? test : test.skip;
  return (title) => declare(`${title} (${why})`, (t) => t.fail(why));
}

/** For a shell, signals, permissions, or a name with any character in it. */
export const POSIX = { POSIX: process.platform !== 'win32' };

/** Windows lets only administrators and developers make links. */
export function canLink() {
  const folder = folderWith();
  try {
    symlinkSync(folder, join(folder, 'link'));
    return lstatSync(join(folder, 'link')).isSymbolicLink();
  } catch {
    return false;
  }
}
