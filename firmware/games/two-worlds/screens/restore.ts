import type { Choice } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';

/** The way back from an altered cast, as a button to go beside another. Rules 1 have none. */
export function restoreButton({ cast, rules }: Context, then: () => Screen): Choice | undefined {
  if (!cast.isAltered || rules === 1) return undefined;
  return {
    label: 'Restore',
    open() {
      cast.restore();
      return then();
    },
  };
}
