import { spawnSync } from 'node:child_process';
import test from 'ava';

export const hasCommand = (name) => spawnSync(name, ['--help']).error === undefined;

/**
 * Declares serial tests that need system tools, given as { name: isPresent }. Without one they say
 * so and skip, or fail if BOOSTERCADE_REQUIRE_TOOLS is set, as it is by .ci/run.
 */
export function testNeeding(tools) {
  const missing = Object.keys(tools).filter((name) => !tools[name]);
  if (missing.length === 0) return test.serial;
  const why = `needs ${missing.join(' and ')}, not installed`;
  const declare = process.env.BOOSTERCADE_REQUIRE_TOOLS ? test : test.skip;
  return (title) => declare(`${title} (${why})`, (t) => t.fail(why));
}
