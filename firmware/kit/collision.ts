import { checkSprite, type Sprite, TRANSPARENT } from '../../hal/sprite.js';

/** Whether two sprites, drawn at these places, would both put an opaque pixel on the same spot. */
export function spritesTouch(
  spriteA: Sprite,
  aX: number,
  aY: number,
  spriteB: Sprite,
  bX: number,
  bY: number,
): boolean {
  const a = checkSprite(spriteA, 'spritesTouch');
  const b = checkSprite(spriteB, 'spritesTouch');
  // Rounded as the LCD rounds, so that what touches is what is seen to touch.
  const offsetX = Math.floor(bX) - Math.floor(aX);
  const offsetY = Math.floor(bY) - Math.floor(aY);
  const right = Math.min(a.width, offsetX + b.width);
  const bottom = Math.min(a.height, offsetY + b.height);
  for (let y = Math.max(offsetY, 0); y < bottom; y++) {
    for (let x = Math.max(offsetX, 0); x < right; x++) {
      if (
        a.pixels[y * a.width + x] !== TRANSPARENT &&
        b.pixels[(y - offsetY) * b.width + x - offsetX] !== TRANSPARENT
      ) {
        return true;
      }
    }
  }
  return false;
}
