import type { Palette, Sprite } from '../../../index.js';
import { blend, nearestSlots } from '../../../kit/colours.js';
import { Pages } from '../../../kit/ui/pages.js';
import type { CharacterId, MapId } from '../model/roster.js';
import { characterArt, mapArt } from './art.js';

const CHARACTER_SLOTS = 6;

/**
 * In play, slots 0 to 5 are the character's. Slots 6 to 12 are the map's: ground, dark ground,
 * road, water, and the first three here.
 */
export const COLOUR = {
  wood: 10,
  red: 11,
  gold: 12,
  black: 13,
  white: 14,
  shadow: 15,
} as const;

/**
 * The slots on pages with a portrait, which uses 0 to 9. Black and white are the same as in play.
 */
export const PORTRAIT_COLOUR = { wall: 10, spotlight: 11, accent: 12, grey: 15 } as const;

export const PAGES = new Pages({
  ink: COLOUR.black,
  page: COLOUR.shadow,
  band: COLOUR.black,
  accent: COLOUR.gold,
  text: COLOUR.white,
  dimText: COLOUR.white,
  button: COLOUR.shadow,
  chosenButton: COLOUR.gold,
  accentOnChosen: COLOUR.black,
});

export const PORTRAIT_PAGES = new Pages({
  ...PAGES.theme,
  page: PORTRAIT_COLOUR.wall,
  dimText: PORTRAIT_COLOUR.grey,
});

export function playPalette(character: CharacterId, map: MapId): Palette {
  const own = characterArt(character).colours;
  return mapArt(map).colours.map((rgb, slot) =>
    slot < CHARACTER_SLOTS ? (own[slot] as number) : rgb,
  );
}

/** Blends the scenery's colours toward another. Red and gold are left alone, to stay readable. */
export function tinted(palette: Palette, towardRgb: number, fraction: number): Palette {
  return palette.map((rgb, slot) =>
    slot < CHARACTER_SLOTS || slot > COLOUR.wood ? rgb : blend(rgb, towardRgb, fraction),
  );
}

/** Only one character can have its own colours. A second borrows the nearest of the rest. */
export function inBorrowedColours(sprite: Sprite, owner: CharacterId, palette: Palette): Sprite {
  const own = characterArt(owner).colours.slice(0, CHARACTER_SLOTS);
  return sprite.recolour(nearestSlots(own, palette));
}
