import type { Palette, Sprite } from '../../../index.js';
import { mixed, nearestSlots } from '../../../kit/colours.js';
import { Pages } from '../../../kit/pages.js';
import type { CharacterId, MapId } from '../model/roster.js';
import { characterArt, mapArt } from './art.js';

const CHARACTER_SLOTS = 6;

/** In play, slots 0 to 5 are the character's. A map's are its ground, dark ground, road and water, and the first three here. */
export const COLOUR = {
  wood: 10,
  red: 11,
  gold: 12,
  black: 13,
  white: 14,
  shadow: 15,
} as const;

/** Beside a portrait, which has slots 0 to 9. Black and white stay where they are in play. */
export const STUDIO = { wall: 10, spotlight: 11, accent: 12, grey: 15 } as const;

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

export const STUDIO_PAGES = new Pages({ ...PAGES.theme, page: STUDIO.wall, dimText: STUDIO.grey });

export function playPalette(character: CharacterId, map: MapId): Palette {
  const own = characterArt(character).colours;
  return mapArt(map).colours.map((rgb, slot) =>
    slot < CHARACTER_SLOTS ? (own[slot] as number) : rgb,
  );
}

/** The scenery's colours, each this share of the way to another. Red and gold must stay clear. */
export function tinted(palette: Palette, towardRgb: number, share: number): Palette {
  return palette.map((rgb, slot) =>
    slot < CHARACTER_SLOTS || slot > COLOUR.wood ? rgb : mixed(rgb, towardRgb, share),
  );
}

/** Only one character can have its own colours. A second borrows the nearest of the rest. */
export function inBorrowedColours(sprite: Sprite, owner: CharacterId, palette: Palette): Sprite {
  const own = characterArt(owner).colours.slice(0, CHARACTER_SLOTS);
  return sprite.recolour(nearestSlots(own, palette));
}
