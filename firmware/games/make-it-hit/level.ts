// A level as its reader gives it to the game. Distances are map units from the top left, y down.

export type Shape = {
  /** Of its centre. */
  readonly x: number;
  readonly y: number;
  /** Positive attracts, and negative repels. */
  readonly mass: number;
  readonly colliding: boolean;
} & (
  | { readonly kind: 'circle'; readonly radius: number }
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

export type Level = {
  readonly name: string;
  readonly author: string;
  readonly description: string;
  readonly timeLimitMs: number;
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
