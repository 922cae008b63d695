import { takeWarnings } from '../../simulator/core/kit-warnings.js';

/** What the kit warns of during the work. It gives each warning once in a test file. */
export function warningsOf(work) {
  const warnings = [];
  takeWarnings((warning) => warnings.push(warning));
  work();
  return warnings;
}
