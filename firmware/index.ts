/// <reference path="./asset-types.d.ts" />

// The package's main entry: the HAL's contract, and the kit. Every name here is public API.

export { LCD_SIZE, STICK_CENTER, STICK_MAX, TICK_MS } from '../hal/constants.js';
export { defineGame, type Firmware, type Game, type GameState } from '../hal/game.js';
export type { ButtonName, Hal } from '../hal/hal.js';
export type { Json } from '../hal/json.js';
export type { Lcd } from '../hal/lcd.js';
export { Colour, DEFAULT_PALETTE, type Palette } from '../hal/palette.js';
export { Sprite, TRANSPARENT } from '../hal/sprite.js';
export { cosDegrees, sinDegrees } from './kit/angles.js';
export { Animation, AnimationSet } from './kit/animation.js';
export { type Box, boxesOverlap } from './kit/box.js';
export { Buttons } from './kit/buttons.js';
export { Camera } from './kit/camera.js';
export { spritesTouch } from './kit/collision.js';
export { Automaton } from './kit/gal/automaton.js';
export type { GalAction, GalWorld } from './kit/gal/world.js';
export { HighScores } from './kit/high-scores.js';
export { type Burst, Particles } from './kit/particles.js';
export { Random } from './kit/random.js';
export {
  drawCircle,
  drawEllipse,
  drawRect,
  drawTriangle,
  fillCircle,
  fillEllipse,
  fillTriangle,
} from './kit/shapes.js';
export { splitSheet } from './kit/sheet.js';
export { type Cue, CuePlayer } from './kit/sound/cues.js';
export { Music } from './kit/sound/music.js';
export { Tune } from './kit/sound/tune.js';
export { aimSprite, scaleSprite, turnSprite } from './kit/sprite-transforms.js';
export { Stick } from './kit/stick.js';
export { Font } from './kit/text/font.js';
export { drawText, type TextOptions, textHeight, textLines, textWidth } from './kit/text.js';
export type { MapData } from './kit/tiles/map-data.js';
export { mapFromRows } from './kit/tiles/map-from-rows.js';
export type { MapObject, Tile } from './kit/tiles/public-types.js';
export { TileMap } from './kit/tiles/tile-map.js';
export type { Choice } from './kit/ui/choices.js';
export { initialsScreen } from './kit/ui/initials-screen.js';
export { listScreen } from './kit/ui/list-screen.js';
export { Menu } from './kit/ui/menu.js';
export { menuScreen, pauseScreen } from './kit/ui/menu-screen.js';
export { type Page, pagesScreen } from './kit/ui/pages-screen.js';
export { scoresScreen } from './kit/ui/scores-screen.js';
export { type Screen, Screens } from './kit/ui/screens.js';
export { type Theme, themeFor } from './kit/ui/theme.js';
export { Ui } from './kit/ui/ui.js';
export { clipped, translated } from './kit/view.js';
