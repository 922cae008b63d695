// A level as its reader gives it to the game. Places are in the original's units, with y down.

/** The side of a tile, and of anyone's box. */
export const TILE = 32;
/** The LCD shows the world at half size. */
export const UNITS_PER_PX = 2;
export const SPRITE_PX = TILE / UNITS_PER_PX;
export const BACKGROUND_SIZE = { width: 128, height: 128 };
export const GAME_OVER_SIZE = { width: 128, height: 96 };

/** Every level's palette starts with these, for health bars, text and menus: ink, white, green, red. */
export const FIXED_COLOURS = [0x10101c, 0xffffff, 0x48d858, 0xe83838];

/** A character for each pixel's slot, row by row. */
export type Image = string;

export type Spawn = {
  /** The top left of the box. */
  readonly x: number;
  readonly y: number;
  readonly poseSet: number;
  readonly weapon: number;
  readonly tracer: number;
};

export type Level = {
  readonly name: string;
  readonly player: Spawn;
  readonly enemies: readonly Spawn[];
  /** A character for each tile's id. Ids start at 1, and 0 is empty. */
  readonly rows: readonly string[];
  readonly firstSolidId: number;
  readonly art: {
    readonly palette: readonly number[];
    /** The first pose of each stands, and the rest walk. */
    readonly poseSets: readonly (readonly Image[])[];
    readonly weapons: readonly Image[];
    readonly tracers: readonly Image[];
    readonly reticle: Image;
    readonly tiles: readonly Image[];
    readonly background: Image;
    readonly gameOver: Image;
  };
};
