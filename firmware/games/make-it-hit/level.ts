// A level as its reader gives it to the game. Distances are map units from the top left, y down.
// A recording holds a hash of all of it, so a field that parser 4 added is absent at its default.

export const THEME_NAMES = ['night', 'blueprint', 'castle', 'billiards', 'neon'] as const;

export type ThemeName = (typeof THEME_NAMES)[number];

export type Point = { readonly x: number; readonly y: number };

export type Corners = readonly [Point, Point, Point];

export type Shape = {
  /** Of its centre, which for a triangle is its centroid. */
  readonly x: number;
  readonly y: number;
  /** Positive attracts, and negative repels. */
  readonly mass: number;
  readonly colliding: boolean;
  /** The share of the ball's speed into it that it gives back, from 0 to 2. It is 1 if absent. */
  readonly reflection?: number;
} & (
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'triangle'; readonly corners: Corners }
  | {
      readonly kind: 'rect';
      readonly width: number;
      readonly height: number;
      /** Degrees, clockwise. */
      readonly angle: number;
    }
);

export type Target = {
  readonly shape: Shape;
  readonly points: number;
  /** Whether hitting it wins the level. */
  readonly final: boolean;
};

/** What a clean solution takes. Either may be absent, and is then unlimited. */
export type Par = {
  /** Each shot past this many costs points. */
  readonly shots?: number;
  /** Only this many bumps pay. */
  readonly bumps?: number;
};

export type Level = {
  readonly name: string;
  readonly author: string;
  readonly description: string;
  readonly theme?: ThemeName;
  readonly timeLimitMs: number;
  readonly par?: Par;
  readonly width: number;
  readonly height: number;
  /** The thickness of the walls, which are inside the width and the height. */
  readonly border: number;
  readonly ball: {
    readonly x: number;
    readonly y: number;
    readonly radius: number;
    /** Never 0. */
    readonly mass: number;
  };
  readonly objects: readonly Shape[];
  readonly targets: readonly Target[];
};

/** Positive if the corners go clockwise, and 0 if they are in a line. */
export const twiceAreaOf = ([a, b, c]: Corners): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
