import test from 'ava';
import { aimSprite, scaleSprite, turnSprite } from '../../../firmware/kit/sprite-transforms.js';
import { TRANSPARENT } from '../../../hal/sprite.js';
import { spriteOf } from '../../support/pictures.js';

/** Without the transparent pixels. */
const inkOf = (sprite) =>
  Array.from({ length: sprite.height }, (_, y) =>
    Array.from({ length: sprite.width }, (_, x) => sprite.at(x, y))
      .filter((slot) => slot !== TRANSPARENT)
      .join(''),
  ).filter(Boolean);

const BRICK = spriteOf('1234', '5678');

test('a sprite scales by whole and other factors, along each axis', (t) => {
  t.deepEqual(inkOf(scaleSprite(BRICK, 2, 1)), ['11223344', '55667788']);
  t.deepEqual(inkOf(scaleSprite(BRICK, 1.5)), ['122344', '566788', '566788']);
  t.deepEqual(inkOf(scaleSprite(BRICK, 0.5)), ['68']);
  t.like(scaleSprite(BRICK, 0), { width: 1, height: 1 });
  t.is(scaleSprite(BRICK, 1), BRICK);
});

test('a sprite turns clockwise, exactly at right angles, and is one size at every angle', (t) => {
  t.deepEqual(inkOf(turnSprite(BRICK, 0)), ['1234', '5678']);
  t.deepEqual(inkOf(turnSprite(BRICK, 90)), ['51', '62', '73', '84']);
  t.deepEqual(inkOf(turnSprite(BRICK, -180)), ['8765', '4321']);
  t.like(turnSprite(BRICK, 33), { width: 6, height: 6 });
});

test('the middle pixel of an odd sprite stays in the middle', (t) => {
  const wheel = spriteOf('111', '121', '111');
  for (let degrees = 0; degrees < 360; degrees += 15) {
    const turned = turnSprite(wheel, degrees);
    t.is(turned.at(turned.width >> 1, turned.height >> 1), 2);
  }
});

test('an aimed sprite keeps its top up when it points left', (t) => {
  t.deepEqual(inkOf(aimSprite(BRICK, 1, 0.01)), ['1234', '5678']);
  t.deepEqual(inkOf(aimSprite(BRICK, -9, 0)), ['4321', '8765']);
  t.deepEqual(inkOf(aimSprite(BRICK, 0, 1)), ['51', '62', '73', '84']);
});

test('each result is made once, until a sprite has had a million pixels of them', (t) => {
  const first = scaleSprite(BRICK, 3);
  t.is(scaleSprite(BRICK, 3.01), first);
  t.is(turnSprite(BRICK, 10.2), turnSprite(BRICK, 370));
  for (const scale of [250, 251, 252]) scaleSprite(BRICK, scale);
  t.not(scaleSprite(BRICK, 3), first);
});

test('mistakes are named', (t) => {
  t.throws(() => scaleSprite(BRICK, -1), { message: /not -1; to mirror a sprite, use its flipX/ });
  t.throws(() => scaleSprite(BRICK, 999), { message: /3996×1998, and the limit is 1024 px/ });
  t.throws(() => turnSprite(BRICK, NaN), { message: 'an angle is a number, not NaN' });
  t.throws(() => aimSprite(undefined, 1, 0), { message: /^aimSprite needs a Sprite/ });
});
