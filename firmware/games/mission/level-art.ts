import { type MapData, mapFromRows, type Palette, Sprite, TRANSPARENT } from '../../index.js';
import { toBytes, toText } from '../../kit/number-text.js';
import { BACKGROUND_SIZE, GAME_OVER_SIZE, type Image, type Level, SPRITE_PX } from './level.js';

/** A level's images as sprites. */
export interface LevelArt {
  readonly palette: Palette;
  readonly poseSets: readonly (readonly Sprite[])[];
  readonly weapons: readonly Sprite[];
  readonly tracers: readonly Sprite[];
  readonly reticle: Sprite;
  readonly background: Sprite;
  readonly gameOver: Sprite;
}

/** Caches, and no part of any run's state. A run that never draws never fills the first. */
const ART_BY_LEVEL = new WeakMap<Level, LevelArt>();
const MAP_BY_LEVEL = new WeakMap<Level, MapData>();

export function artOf(level: Level): LevelArt {
  const art = ART_BY_LEVEL.get(level) ?? unpack(level.art);
  ART_BY_LEVEL.set(level, art);
  return art;
}

/** Apart from the art, since the rules need it too. */
export function mapOf(level: Level): MapData {
  const map = MAP_BY_LEVEL.get(level) ?? makeMap(level);
  MAP_BY_LEVEL.set(level, map);
  return map;
}

function makeMap({ art, rows, firstSolidId }: Level): MapData {
  const empty = toText([TRANSPARENT]).repeat(SPRITE_PX * SPRITE_PX);
  const legend = [empty, ...art.tiles].map((image, id) => [
    toText([id]),
    { picture: small(image), type: id > 0 && id >= firstSolidId ? 'solid' : '' },
  ]);
  return mapFromRows(rows, Object.fromEntries(legend));
}

function unpack(art: Level['art']): LevelArt {
  return {
    palette: art.palette,
    poseSets: art.poseSets.map((poses) => poses.map(small)),
    weapons: art.weapons.map(small),
    tracers: art.tracers.map(small),
    reticle: small(art.reticle),
    background: toSprite(art.background, BACKGROUND_SIZE),
    gameOver: toSprite(art.gameOver, GAME_OVER_SIZE),
  };
}

const small = (image: Image): Sprite => toSprite(image, { width: SPRITE_PX, height: SPRITE_PX });

function toSprite(image: Image, { width, height }: typeof BACKGROUND_SIZE): Sprite {
  return new Sprite(width, height, toBytes(image));
}
