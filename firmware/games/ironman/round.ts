import { LCD_SIZE, type Random, type Sprite, spritesTouch } from '../../index.js';
import { clamp } from '../../kit/numbers.js';
import { pick } from '../../kit/random.js';
import { FLYER_FRAMES, OBSTACLES } from './art.js';

const ROAD_WIDTH = 48;
const SPRITE_SIZE = 16;
const MAX_X = ROAD_WIDTH - SPRITE_SIZE;
export const PLAYER_START_X = MAX_X / 2;
export const PLAYER_Y = LCD_SIZE - SPRITE_SIZE;

// Clear road, not top to top. It leaves 35 ticks between obstacles for at most 32 px of travel,
// so every sequence can be passed.
const GAP_PX = 50;
const TICKS_PER_OBSTACLE = SPRITE_SIZE + GAP_PX;

const FLYER_SHAPE = FLYER_FRAMES[0] as Sprite;

interface Obstacle {
  readonly x: number;
  y: number;
  readonly sprite: Sprite;
}

/** The rules of one flight. Every x is measured from the road's left boundary. */
export class Round {
  ticks = 0;
  score = 0;
  playerX = PLAYER_START_X;
  /** Lowest first. */
  readonly obstacles: Obstacle[] = [];

  constructor(
    private readonly random: Random,
    /** The best score of earlier rounds. */
    readonly scoreToBeat: number,
  ) {}

  /** One tick, steering left (-1), right (1) or neither. */
  advance(steer: number): 'point' | 'crash' | undefined {
    this.playerX = clamp(this.playerX + steer, 0, MAX_X);
    for (const obstacle of this.obstacles) obstacle.y++;
    if (this.ticks++ % TICKS_PER_OBSTACLE === 0) this.addObstacle();

    // Obstacles are far enough apart that only the lowest can be level with the player.
    const { sprite, x, y } = this.obstacles[0] as Obstacle;
    if (y >= LCD_SIZE) {
      this.obstacles.shift();
      this.score++;
      return 'point';
    }
    return spritesTouch(FLYER_SHAPE, this.playerX, PLAYER_Y, sprite, x, y) ? 'crash' : undefined;
  }

  private addObstacle(): void {
    const x = this.random.int(0, MAX_X);
    const sprite = pick(this.random, OBSTACLES);
    this.obstacles.push({ x, y: 0, sprite });
  }
}
