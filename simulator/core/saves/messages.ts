// What a game's saves tell the run and the player, and what the player may ask of them.

import type { Json } from '../../../hal/json.js';

/** Something to tell the player. `text` follows on from `heading`, and also reads without it. */
export interface SaveNote {
  /** Each thing that is said has a higher one than the last. */
  readonly id: number;
  /** `behind` is cured by a reset, and `choice` by choosing a save. */
  readonly kind: 'news' | 'problem' | 'behind' | 'choice';
  readonly heading: string;
  readonly text: string;
}

/** A save that is not the one that the run grew from. The next run is to start with it. */
export interface NewerSave {
  /** It rises with each offer, so that one that is slow to be withdrawn is not taken twice. */
  readonly id: number;
  readonly storage: Json;
  /** The player has asked for it, so it need not wait for a reset. */
  readonly isChosen: boolean;
}

export interface SaveState {
  readonly notes: readonly SaveNote[];
  readonly newer?: NewerSave | undefined;
  /** What the game stores is not being kept. */
  readonly isUnsaved?: boolean;
  /** There are other saves to choose from. */
  readonly hasCopies?: boolean;
}

export type SaveAction =
  { readonly kind: 'list' | 'join' } | { readonly kind: 'use' | 'delete'; readonly slot: string };

export interface ListedSave {
  readonly slot: string;
  /** `newer` is the main save when it is not this run's. `apart` awaits a choice, and `old` was not chosen. */
  readonly role: 'current' | 'newer' | 'own' | 'apart' | 'old';
  /** What it has that the others do not. */
  readonly summary: string;
  readonly savedAtMs?: number | undefined;
}

export interface SaveList {
  readonly saves: readonly ListedSave[];
  /** The scores that joining would give, if the saves can be joined. */
  readonly joined?: string | undefined;
}
