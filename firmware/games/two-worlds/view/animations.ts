import altar from '../../../../assets/two-worlds/avatars/altar.ani';
import archer from '../../../../assets/two-worlds/avatars/archer.ani';
import arrow from '../../../../assets/two-worlds/avatars/arrow.ani';
import bat from '../../../../assets/two-worlds/avatars/bat.ani';
import fish from '../../../../assets/two-worlds/avatars/fish.ani';
import gem from '../../../../assets/two-worlds/avatars/gem.ani';
import heart from '../../../../assets/two-worlds/avatars/heart.ani';
import ladder from '../../../../assets/two-worlds/avatars/ladder.ani';
import ledge from '../../../../assets/two-worlds/avatars/ledge.ani';
import mushroom from '../../../../assets/two-worlds/avatars/mushroom.ani';
import player from '../../../../assets/two-worlds/avatars/player.ani';
import rock from '../../../../assets/two-worlds/avatars/rock.ani';
import slime from '../../../../assets/two-worlds/avatars/slime.ani';
import spikes from '../../../../assets/two-worlds/avatars/spikes.ani';
import stone from '../../../../assets/two-worlds/avatars/stone.ani';
import thrown from '../../../../assets/two-worlds/avatars/thrown.ani';
import track from '../../../../assets/two-worlds/avatars/track.ani';
import tree from '../../../../assets/two-worlds/avatars/tree.ani';
import water from '../../../../assets/two-worlds/avatars/water.ani';
import { Animation, AnimationSet, Sprite, TRANSPARENT } from '../../../index.js';
import { nearestSlots } from '../../../kit/colours.js';
import { toBytes } from '../../../kit/number-text.js';
import type { ExtraAnimation } from '../level.js';
import { PALETTE } from './art.js';

const FPS = 5;

/** The default animations, by the name of their kind. */
export const ANIMATIONS = {
  player,
  slime,
  archer,
  mushroom,
  bat,
  fish,
  arrow,
  thrown,
  stone,
  heart,
  gem,
  altar,
  tree,
  rock,
  water,
  ledge,
  ladder,
  spikes,
  track,
};

/** In the nearest of the game's colours. */
export function toAnimationSet({ width, height, palette, actions }: ExtraAnimation): AnimationSet {
  const slots = nearestSlots(palette, PALETTE);
  const toSprite = (frame: string): Sprite =>
    new Sprite(
      width,
      height,
      toBytes(frame).map((slot) => slots[slot] ?? TRANSPARENT),
    );
  return new AnimationSet(
    Object.fromEntries(
      Object.entries(actions).map(([name, frames]) => [
        name,
        new Animation(frames.map(toSprite), FPS),
      ]),
    ),
  );
}
