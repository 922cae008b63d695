/** A weight for each distance in pixels, which is zero from `radius` on. */
export interface Kernel {
  readonly radius: number;
  readonly weightAt: (distance: number) => number;
}

/** Mitchell and Netravali's family of cubics. */
function cubic(b: number, c: number): Kernel {
  return {
    radius: 2,
    weightAt: (x) =>
      x < 1
        ? ((12 - 9 * b - 6 * c) * x ** 3 + (12 * b + 6 * c - 18) * x ** 2 + 6 - 2 * b) / 6
        : ((-b - 6 * c) * x ** 3 +
            (6 * b + 30 * c) * x ** 2 -
            (12 * b + 48 * c) * x +
            8 * b +
            24 * c) /
          6,
  };
}

const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));
const lanczos = (radius: number): Kernel => ({
  radius,
  weightAt: (x) => sinc(x) * sinc(x / radius),
});

export const FILTERS = {
  /** Takes one pixel and mixes none, so it has no kernel to widen. */
  NearestNeighbor: undefined,
  Bilinear: { radius: 1, weightAt: (x) => 1 - x },
  Bicubic: cubic(0, 1 / 2),
  MitchellNetravali: cubic(1 / 3, 1 / 3),
  Lanczos2: lanczos(2),
  Lanczos3: lanczos(3),
} satisfies Record<string, Kernel | undefined>;

export type FilterName = keyof typeof FILTERS;
