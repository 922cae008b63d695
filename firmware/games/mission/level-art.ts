import { type Palette, Sprite } from '../../index.js';
import { toBytes } from '../../kit/number-text.js';
import { RotatedSprite } from '../../kit/rotated-sprite.js';
import { BACKGROUND_SIZE, GAME_OVER_SIZE, type Image, type Level, SPRITE_PX } from './level.js';

/** A level's images as sprites. */
export interface LevelArt {
  readonly palette: Palette;
  readonly poseSets: readonly (readonly Sprite[])[];
  readonly weapons: readonly RotatedSprite[];
  readonly tracers: readonly RotatedSprite[];
  readonly reticle: Sprite;
  readonly tiles: readonly Sprite[];
  readonly background: Sprite;
  readonly gameOver: Sprite;
}

/** A cache, and no part of any run's state. A run that never draws never fills it. */
const ART_BY_LEVEL = new WeakMap<Level, LevelArt>();

export function artOf(level: Level): LevelArt {
  const art = ART_BY_LEVEL.get(level) ?? unpack(level.art);
  ART_BY_LEVEL.set(level, art);
  return art;
}

function unpack(art: Level['art']): LevelArt {
  const small = (image: Image): Sprite => toSprite(image, { width: SPRITE_PX, height: SPRITE_PX });
  const rotatable = (image: Image): RotatedSprite => new RotatedSprite(small(image));
  return {
    palette: art.palette,
    poseSets: art.poseSets.map((poses) => poses.map(small)),
    weapons: art.weapons.map(rotatable),
    tracers: art.tracers.map(rotatable),
    reticle: small(art.reticle),
    tiles: art.tiles.map(small),
    background: toSprite(art.background, BACKGROUND_SIZE),
    gameOver: toSprite(art.gameOver, GAME_OVER_SIZE),
  };
}

function toSprite(image: Image, { width, height }: typeof BACKGROUND_SIZE): Sprite {
  return new Sprite(width, height, toBytes(image));
}
