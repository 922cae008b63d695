import {
  Animation,
  Colour,
  defineGame,
  drawText,
  type Game,
  LCD_SIZE,
  type Lcd,
  Sprite,
  Stick,
  TRANSPARENT,
} from '../../firmware/index.js';
import { PALETTE_SIZE } from '../../hal/constants.js';
import type { Converted } from '../formats/convert/convert.js';
import { type Lab, toLab } from '../formats/convert/lab.js';
import { withAllSlots } from '../formats/palettes/slots.js';
import type { WatchStatus } from './sprite-job.js';

const ZOOMS = [1, 2, 4, 8];
const PAN_PX = 4;
const CAPTION_PX = 11;
/** In CIELAB units. More than this makes nothing easier to see. */
const MAX_USEFUL_CONTRAST = 30;
const CENTERED = { align: 'center' } as const;

/** A picture that is ready to show. */
interface PreparedPicture {
  readonly picture: Converted;
  readonly animation: Animation;
  readonly labs: readonly Lab[];
  readonly clearestBackground: number;
}

/** Shows whatever `status` holds. The stick pans, pressing it zooms, S1 pauses, and S2 changes the background. */
export function previewGame(status: WatchStatus): Game {
  return defineGame('preview', ({ joystick, buttons }) => {
    const stick = new Stick(joystick);
    let prepared = status.picture && prepare(status.picture);
    let [ticks, zoomIndex, backgroundSteps, panX, panY] = [0, 0, 0, 0, 0];
    let isPaused = false;
    const zoom = (): number => ZOOMS[zoomIndex] as number;
    const background = (): number =>
      ((prepared?.clearestBackground ?? 0) + backgroundSteps) % PALETTE_SIZE;

    return {
      update() {
        if (status.picture && status.picture !== prepared?.picture)
          prepared = prepare(status.picture);
        stick.update();
        if (buttons.s1.pressed) isPaused = !isPaused;
        if (buttons.s2.pressed) backgroundSteps++;
        if (buttons.stick.pressed) zoomIndex = (zoomIndex + 1) % ZOOMS.length;
        if (!isPaused) ticks++;
        panX = clampPan(panX + stick.x * PAN_PX, (prepared?.picture.width ?? 0) * zoom());
        panY = clampPan(panY + stick.y * PAN_PX, (prepared?.picture.height ?? 0) * zoom());
      },

      draw(lcd) {
        if (prepared === undefined) {
          drawText(
            lcd,
            'No picture yet.\nSee the terminal.',
            LCD_SIZE / 2,
            54,
            Colour.white,
            CENTERED,
          );
          return;
        }
        const { picture, animation, labs } = prepared;
        lcd.setPalette(picture.palette);
        lcd.clear(background());
        drawZoomed(lcd, animation.frameAt(ticks), zoom(), panX, panY);

        const hasRoom = picture.height * zoom() <= LCD_SIZE - 2 * CAPTION_PX;
        if (!hasRoom && !status.hasFailed) return;
        const timing = picture.fps === null ? '' : isPaused ? '  paused' : `  ${picture.fps} fps`;
        const facts = `${picture.width}x${picture.height}${timing}${zoom() > 1 ? `  x${zoom()}` : ''}`;
        const ink = indexOfLargest(labs, ([lightness]) =>
          Math.abs(lightness - (labs[background()] as Lab)[0]),
        );
        lcd.fillRect(0, LCD_SIZE - CAPTION_PX, LCD_SIZE, CAPTION_PX, background());
        drawText(
          lcd,
          status.hasFailed ? 'Bad save: see terminal' : facts,
          LCD_SIZE / 2,
          LCD_SIZE - CAPTION_PX + 1,
          ink,
          CENTERED,
        );
      },

      inspect: () => ({
        screen: 'preview',
        zoom: zoom(),
        background: background(),
        isPaused,
        panX,
        panY,
      }),
    };
  });
}

function prepare(picture: Converted): PreparedPicture {
  const { width, height, fps } = picture;
  const frames = picture.frames.map((pixels) => new Sprite(width, height, pixels));
  const labs = withAllSlots(picture.palette).map(toLab);
  const animation = new Animation(frames, fps ?? 0);
  return { picture, animation, labs, clearestBackground: clearestBackground(picture, labs) };
}

/**
 * The background must be one of the picture's own 16 colours. This picks a dull one that contrasts
 * with most of its pixels.
 */
function clearestBackground({ frames: [pixels] }: Converted, labs: readonly Lab[]): number {
  const counts = new Array<number>(PALETTE_SIZE).fill(0);
  for (const slot of pixels ?? [])
    if (slot !== TRANSPARENT) counts[slot] = (counts[slot] as number) + 1;
  const opaquePixels = counts.reduce((sum, count) => sum + count, 1);
  return indexOfLargest(labs, ([lightness, a, b], own) => {
    const contrasts = labs.map((other) =>
      Math.hypot(lightness - other[0], a - other[1], b - other[2]),
    );
    const contrast = contrasts.reduce(
      (sum, each, slot) => sum + (counts[slot] as number) * Math.min(each, MAX_USEFUL_CONTRAST),
      0,
    );
    // A colour that the picture uses at all may be its outline, which would vanish.
    const clarity = (contrast / opaquePixels) * (counts[own] === 0 ? 1 : 0.5);
    return clarity - Math.hypot(a, b) / 4 - lightness / 50;
  });
}

function indexOfLargest(labs: readonly Lab[], score: (lab: Lab, slot: number) => number): number {
  const scores = labs.map(score);
  return scores.indexOf(Math.max(...scores));
}

/** A picture can be moved only as far as it hangs over the LCD's edges. */
function clampPan(pan: number, sizePx: number): number {
  const overhang = Math.max(sizePx - LCD_SIZE, 0);
  return Math.min(Math.max(pan, 0 - Math.ceil(overhang / 2)), Math.floor(overhang / 2));
}

function drawZoomed(lcd: Lcd, sprite: Sprite, zoom: number, panX: number, panY: number): void {
  const left = Math.floor((LCD_SIZE - sprite.width * zoom) / 2) - panX;
  const top = Math.floor((LCD_SIZE - sprite.height * zoom) / 2) - panY;
  for (let y = 0; y < LCD_SIZE; y++) {
    for (let x = 0; x < LCD_SIZE; x++) {
      const slot = sprite.at((x - left) / zoom, (y - top) / zoom);
      if (slot !== TRANSPARENT) lcd.drawPixel(x, y, slot);
    }
  }
}
