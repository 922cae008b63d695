// Cuts the sheets up. Each sprite is made once, and shared by all that look like it.

import cart from '../../../../assets/crossy/sprites/shared/cart.sprite';
import icons from '../../../../assets/crossy/sprites/shared/icons.sprite';
import items from '../../../../assets/crossy/sprites/shared/items.anisprite';
import logo from '../../../../assets/crossy/sprites/shared/logo.sprite';
import warning from '../../../../assets/crossy/sprites/shared/warning.sprite';
import { Animation, LCD_SIZE, type Palette, type Sprite } from '../../../index.js';
import { splitSheet } from '../../../kit/sheet.js';
import { BODY_WIDTH } from '../model/body.js';
import type { Item } from '../model/item.js';
import { type LaneKind, LOG_PX, THING_PX, type Tier } from '../model/lane.js';
import type { CharacterId, MapId } from '../model/roster.js';
import { LANE_PX } from '../model/scale.js';
import { CHARACTER_FILES, MAP_FILES } from './files.js';

type Pair<Part> = readonly [Part, Part];
type Trio = readonly [Animation, Animation, Animation];

export type Facing = 'down' | 'up' | 'left' | 'right';

export interface CharacterArt {
  readonly colours: Palette;
  /** The first frame of each stands still. */
  readonly walk: Readonly<Record<Facing, Animation>>;
  readonly portraitColours: Palette;
  readonly portrait: Sprite;
}

export interface MapArt {
  readonly colours: Palette;
  /** Each lane's kind has one or more, which tile from side to side. */
  readonly ground: Readonly<Record<LaneKind, readonly Sprite[]>>;
  readonly log: Sprite;
  readonly blocks: Pair<Sprite>;
  readonly mobs: Readonly<Record<Tier, Readonly<Record<'left' | 'right', Animation>>>>;
}

export const CART = cart;
export const LOGO = logo;
export const WARNING = { right: warning, left: warning.flipX() };

type Icons = [heart: Sprite, lock: Sprite, person: Sprite, wasp: Sprite];
export const [HEART, LOCK, PERSON, WASP] = splitSheet(icons, 7, 7) as Icons;

const [speed, health, power] = splitColumns(items, THING_PX);
export const ITEMS: Readonly<Record<Item['kind'], Animation>> = { speed, health, power };

/** Cut on first use, since a run seldom sees more than one of each. */
export const characterArt = memoise((id: CharacterId): CharacterArt => {
  const [colours, sheet, portraitColours, portrait] = CHARACTER_FILES[id];
  const [down, up, right] = splitColumns(sheet, BODY_WIDTH);
  return { colours, walk: { down, up, ...withMirrored(right) }, portraitColours, portrait };
});

export const mapArt = memoise((id: MapId): MapArt => {
  const [colours, scenery, mobs] = MAP_FILES[id];
  const row = (index: number): Sprite => scenery.crop(0, index * LANE_PX, LCD_SIZE, LANE_PX);
  const props = row(5);
  const block = (index: number): Sprite =>
    props.crop(LOG_PX + index * THING_PX, 0, THING_PX, THING_PX);
  const [first, second, third] = splitColumns(mobs, THING_PX);
  return {
    colours,
    ground: { safe: [row(0), row(1)], road: [row(2)], water: [row(3)], rail: [row(4)] },
    log: props.crop(0, 0, LOG_PX, LANE_PX),
    blocks: [block(0), block(1)],
    mobs: { 1: withMirrored(first), 2: withMirrored(second), 3: withMirrored(third) },
  };
});

function splitColumns({ frames, fps }: Animation, widthPx: number): Trio {
  const column = (index: number): Animation =>
    new Animation(
      frames.map((frame) => frame.crop(index * widthPx, 0, widthPx, frame.height)),
      fps,
    );
  return [column(0), column(1), column(2)];
}

function withMirrored(right: Animation): Record<'left' | 'right', Animation> {
  const mirrored = right.frames.map((frame) => frame.flipX());
  return { right, left: new Animation(mirrored, right.fps) };
}

export function memoise<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}
