import type { Warn } from '../../hal/input-error.js';
import type { ToExpression, Uses } from '../formats/readers.js';
import { fingerprint } from '../io/watch.js';

interface Entry {
  /** One file may be imported as two kinds. */
  readonly convert: ToExpression;
  readonly expression: string;
  readonly warnings: readonly string[];
  readonly fingerprints: ReadonlyMap<string, string>;
}

/** Spares a rebuild the pictures that have not changed, which would be a third of its time. */
export class AssetCache {
  private readonly entries = new Map<string, Entry[]>();

  /** As `convert`, with the same warnings and uses whether or not it had to be called. */
  get(convert: ToExpression, file: string, warn: Warn, uses: Uses): string {
    const entries = this.entries.get(file) ?? [];
    const known = entries.find((entry) => entry.convert === convert);
    if (known && [...known.fingerprints].every(([each, was]) => fingerprint(each) === was)) {
      for (const each of known.fingerprints.keys()) uses(each);
      for (const warning of known.warnings) warn(warning);
      return known.expression;
    }

    const warnings: string[] = [];
    // Taken before the reading, so that a save made during it is a change.
    const fingerprints = new Map([[file, fingerprint(file)]]);
    const expression = convert(
      file,
      (warning) => warnings.push(warning),
      (each) => {
        if (!fingerprints.has(each)) fingerprints.set(each, fingerprint(each));
        uses(each);
      },
    );
    const others = entries.filter((entry) => entry !== known);
    this.entries.set(file, [...others, { convert, expression, warnings, fingerprints }]);
    for (const warning of warnings) warn(warning);
    return expression;
  }
}
