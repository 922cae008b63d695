// The saves beside a game's main one: those that await the player's choice, and those not chosen.

import { isSameJson, type Json } from '../../../hal/json.js';
import { type GoodSave, MAIN_SLOT, type SaveMedium, unusedSlot } from './medium.js';

const OLD_PREFIX = 'old';
/** Of each kind. Any more come into view as these are dealt with. */
const MAX_COPIES = 50;

export interface Copy extends GoodSave {
  readonly slot: string;
  readonly isOld: boolean;
}

/** Nothing if it cannot be read, or is not a save of this game's. */
export function readCopy(medium: SaveMedium, slot: string): Copy | undefined {
  try {
    const save = medium.read(slot);
    return save.kind === 'good' ? { ...save, slot, isOld: slot.startsWith(OLD_PREFIX) } : undefined;
  } catch {
    return undefined;
  }
}

/** Those that await a choice come first, and of each kind the latest. */
export function readCopies(medium: SaveMedium): Copy[] {
  const slots = medium.slots().sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [medium.apartPrefix, OLD_PREFIX].flatMap((prefix) =>
    slots
      .filter((slot) => new RegExp(`^${prefix}-\\d+$`).test(slot))
      .slice(0, MAX_COPIES)
      .flatMap((slot) => readCopy(medium, slot) ?? []),
  );
}

/** Makes `chosen` the main save. Each other is copied before it goes, so a failure part way loses none. */
export function settleOn(medium: SaveMedium, chosen: GoodSave): void {
  const main = medium.read(MAIN_SLOT);
  if (main.kind === 'foreign') throw new Error(main.why);
  if (main.kind === 'damaged') medium.setAside(main.why);
  const copies = readCopies(medium);
  const kept: Json[] = [chosen.data, ...copies.flatMap(({ isOld, data }) => (isOld ? [data] : []))];
  for (const save of main.kind === 'good' ? [main, ...copies] : copies) {
    if (kept.some((data) => isSameJson(data, save.data))) continue;
    medium.write(unusedSlot(medium, OLD_PREFIX), save);
    kept.push(save.data);
  }
  medium.write(MAIN_SLOT, chosen);
  for (const { slot, isOld, data } of copies) {
    if (!isOld || isSameJson(data, chosen.data)) medium.remove(slot);
  }
}
