import type { Json } from '../../../hal/json.js';

/** The slot of the save that a game starts with. A copy's is like `other-1`. */
export const MAIN_SLOT = '';

export interface GoodSave {
  readonly data: Json;
  readonly savedAtMs?: number | undefined;
}

export type SlotContents =
  | ({ readonly kind: 'good' } & GoodSave)
  | { readonly kind: 'missing' }
  | { readonly kind: 'damaged'; readonly why: string }
  /** Perhaps perfectly good, but not for this version or this program to touch. */
  | { readonly kind: 'foreign'; readonly why: string };

/** Where one game's saves are: a folder, or a browser. What any method throws is worded for the player. */
export interface SaveMedium {
  /** What the slots of saves that await a choice start with. */
  readonly apartPrefix: string;
  /** Follows "Play goes on unsaved". */
  readonly cure: string;
  /** Of all copies, readable or not. */
  slots(): string[];
  read(slot: string): SlotContents;
  write(slot: string, save: GoodSave): void;
  remove(slot: string): void;
  /** Moves a damaged main save out of the way, and says so. */
  setAside(why: string): string;
  /** Where a copy is, as " in PLACE", if that is of any use to the player. */
  placeOf(slot: string): string;
}

/** The first of `PREFIX-1`, `PREFIX-2` and so on that is free. */
export function unusedSlot(medium: SaveMedium, prefix: string): string {
  const taken = new Set(medium.slots());
  let number = 1;
  while (taken.has(`${prefix}-${number}`)) number++;
  return `${prefix}-${number}`;
}
