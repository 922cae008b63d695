import iconSheet from '../../assets/kit/icons.png';
import type { Sprite } from '../../hal/sprite.js';
import { splitSheet } from './sheet.js';

type Icons = [leftRight: Sprite, upDown: Sprite, degree: Sprite, arrow: Sprite];

/** Icons as high as the font's capitals. Draw them with `drawSilhouette`, like letters. */
export const [LEFT_RIGHT, UP_DOWN, DEGREE, ARROW] = splitSheet(iconSheet, 9, 7) as Icons;
