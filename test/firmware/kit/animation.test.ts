import test from 'ava';
import { Animation, AnimationSet, TRANSPARENT } from '../../../firmware/index.js';
import { spriteOf } from '../../support/pictures.js';

const FRAMES = ['0', '1', '2'].map((slot) => spriteOf(slot));
const played = (animation, ticks, options) =>
  Array.from({ length: ticks }, (_, tick) => animation.frameAt(tick, options).at(0, 0)).join('');

test('an animation plays at its fps, whether or not that divides 20', (t) => {
  t.is(played(new Animation(FRAMES, 10), 8), '00112200');
  t.is(played(new Animation(FRAMES, 12), 11), '00112001120');
  t.is(played(new Animation(FRAMES, 40), 4), '0210');
  t.is(played(new Animation(FRAMES, 10).withFps(20), 4), '0120');
  t.is(played(new Animation(FRAMES, 0), 30), '0'.repeat(30));
  t.is(new Animation(FRAMES, 7).frameAt(20 * 3600 + 3), FRAMES[1], 'with no drift after an hour');
});

test('played once, it stays on its last frame; before its start, it shows its first', (t) => {
  const animation = new Animation(FRAMES, 8);
  t.is(animation.durationTicks, 8);
  t.is(played(animation, 12, { loop: false }), '000112222222');
  t.is(animation.frameAt(8), FRAMES[0]);
  for (const ticks of [-5, Number.NaN]) t.is(animation.frameAt(ticks), FRAMES[0]);
});

test('each frame may have its own duration, which need not be whole ticks', (t) => {
  const animation = new Animation(FRAMES, { durationsMs: [50, 170, 60] });
  t.is(played(animation, 14), '01111201112201');
  t.is(played(animation, 8, { loop: false }), '01111222');
  t.deepEqual([animation.durationTicks, animation.fps], [6, 3000 / 280]);
  t.is(animation.frameAt(28 * 10_000 + 5), FRAMES[2], 'with no drift');
  t.is(played(animation.withFps(20), 4), '0120');
  for (const ticks of [-5, Number.NaN]) t.is(animation.frameAt(ticks), FRAMES[0]);
  t.throws(() => new Animation(FRAMES, { durationsMs: [1] }), { message: /each of the 3 frames/ });
  t.throws(() => new Animation(FRAMES, { durationsMs: [1, 0, 1] }), {
    message: /over 0 ms, not 0/,
  });
});

test('one that is made not to loop stays on its last frame, at any rate, unless it is told', (t) => {
  const once = new Animation(FRAMES, { durationsMs: [50, 50, 50], loop: false });
  t.deepEqual(
    [played(once, 5), played(once.withFps(20), 5), played(once, 5, { loop: true })],
    ['01222', '01222', '01201'],
  );
});

test('an action that a set lacks is DEFAULT, in any letter case', (t) => {
  const [idle, move] = [new Animation(FRAMES, 1), new Animation(FRAMES, 2)];
  const set = new AnimationSet({ default: idle, Move: move });
  t.deepEqual(
    [set.get('move'), set.get('JUMP'), set.get('constructor'), set.get()],
    [move, idle, idle, idle],
  );
  t.deepEqual([set.actions, set.has('move'), set.has('jump')], [['DEFAULT', 'MOVE'], true, false]);
  t.throws(() => new AnimationSet({ move }), { message: /needs a DEFAULT/ });
  t.throws(() => new Animation([], 5), { message: /at least one frame/ });
  t.throws(() => new Animation(FRAMES), { message: /fps must be 0 or more, not undefined/ });
});

test('flips and recolourings leave the sprite alone, and each is made once', (t) => {
  const sprite = spriteOf('12.', '345');
  t.deepEqual(sprite.flipX().pixels, spriteOf('.21', '543').pixels);
  t.deepEqual(sprite.flipY().pixels, spriteOf('345', '12.').pixels);
  t.deepEqual(
    sprite.recolour({ 1: 2, 2: 1, 5: TRANSPARENT }).pixels,
    spriteOf('21.', '34.').pixels,
  );
  t.deepEqual(sprite.pixels, spriteOf('12.', '345').pixels);
  t.is(sprite.flipX().recolour({ 1: 9, 2: 8 }), sprite.flipX().recolour({ 2: 8, 1: 9 }));
  t.is(sprite.flipX().flipY().flipX().flipY(), sprite, 'so turning round for ever takes no memory');
  t.is(
    sprite.recolour({ 1: 9 }).flipX().recolour({ 9: 8 }),
    sprite.flipX().recolour({ 1: 8, 9: 8 }),
  );
  t.throws(() => sprite.recolour({ 1: 0xff0000 }), { message: /slot 1 cannot become 16711680/ });
});
