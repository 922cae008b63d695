/** A colour in a space where equal distances look about equally different. */
export type Lab = readonly [lightness: number, a: number, b: number];

const LINEAR = Float64Array.from({ length: 256 }, (_, level) =>
  level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

/** A cube root, with a straight start so that near-blacks are not spread apart. */
const compress = (share: number): number =>
  share > 216 / 24389 ? Math.cbrt(share) : (841 / 108) * share + 4 / 29;

/** sRGB to CIELAB, with a white of D65. */
export function toLab(rgb: number): Lab {
  const red = LINEAR[rgb >> 16] as number;
  const green = LINEAR[(rgb >> 8) & 0xff] as number;
  const blue = LINEAR[rgb & 0xff] as number;
  const x = compress((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
  const y = compress(0.2126 * red + 0.7152 * green + 0.0722 * blue);
  const z = compress((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** Lightness counts for a little less than in the standard, or pure red would match a pink before a red. */
const LIGHTNESS_TOLERANCE = 1.5;

/**
 * The choice that looks most like a colour, by CIE94; the first of equals. Plain distance makes too
 * much of how vivid two vivid colours are, and would call a dull blue purple.
 */
export function indexOfNearest([lightness, a, b]: Lab, choices: readonly Lab[]): number {
  const chroma = Math.sqrt(a * a + b * b);
  const chromaWeight = 1 / (1 + 0.045 * chroma) ** 2;
  const hueWeight = 1 / (1 + 0.015 * chroma) ** 2;
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < choices.length; index++) {
    const other = choices[index] as Lab;
    const inLightness = ((lightness - other[0]) / LIGHTNESS_TOLERANCE) ** 2;
    if (inLightness >= least) continue;
    const inChroma = (chroma - Math.sqrt(other[1] * other[1] + other[2] * other[2])) ** 2;
    const inHue = (a - other[1]) ** 2 + (b - other[2]) ** 2 - inChroma;
    const difference = inLightness + chromaWeight * inChroma + hueWeight * inHue;
    if (difference >= least) continue;
    least = difference;
    nearest = index;
  }
  return nearest;
}
