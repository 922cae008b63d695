import { PALETTE_SIZE } from '../../../hal/constants.js';
import type { Palette } from '../../../hal/palette.js';
import type { RgbaImage } from '../../io/png.js';
import { indexOfNearest, type Lab, toLab } from './lab.js';
import { distinctColours, opaqueColourAt } from './to-slots.js';

/**
 * Up to this many colours are clustered individually. More are first binned, at 5 bits a channel.
 */
const MAX_UNBINNED_COLOURS = 4096;
const MAX_REFINEMENTS = 30;
const AXES = [0, 1, 2] as const;

interface Sample {
  readonly rgb: number;
  readonly lab: Lab;
  readonly pixels: number;
}

/**
 * The `size` colours that leave the least perceptual error in `resized`, darkest first. If `originals`
 * have no more than that, it is exactly those. Empty if nothing is opaque.
 */
export function makePalette(
  originals: readonly RgbaImage[],
  resized: readonly RgbaImage[],
  size = PALETTE_SIZE,
): Palette {
  let colours = distinctColours(originals, size + 1);
  if (colours.length > size) {
    const samples = takeSamples(resized);
    let groups = samples.length > 0 ? [samples] : [];
    // An early split may cut through a cluster. Splitting too far and then merging repairs that.
    while (groups.length < Math.min(2 * size, samples.length)) groups = splitBest(groups);
    while (groups.length > size) groups = joinCheapest(groups);
    colours = [...new Set(refine(groups, samples).map(meanColour))];
  }
  return colours.sort((one, other) => toLab(one)[0] - toLab(other)[0]);
}

function takeSamples(images: readonly RgbaImage[]): Sample[] {
  const exact = distinctColours(images, MAX_UNBINNED_COLOURS + 1);
  const indices =
    exact.length > MAX_UNBINNED_COLOURS
      ? undefined
      : new Map(exact.map((rgb, index) => [rgb, index]));
  // For each bin: its pixels, and the sums of their red, green and blue.
  const sums = new Float64Array(4 << 15);
  for (const { width, height, data } of images) {
    for (let pixel = 0; pixel < width * height; pixel++) {
      const rgb = opaqueColourAt(data, pixel);
      if (rgb < 0) continue;
      const at =
        4 *
        (indices?.get(rgb) ?? ((rgb >> 9) & 0x7c00) | ((rgb >> 6) & 0x3e0) | ((rgb >> 3) & 0x1f));
      sums[at] = (sums[at] as number) + 1;
      sums[at + 1] = (sums[at + 1] as number) + (rgb >> 16);
      sums[at + 2] = (sums[at + 2] as number) + ((rgb >> 8) & 0xff);
      sums[at + 3] = (sums[at + 3] as number) + (rgb & 0xff);
    }
  }
  const samples: Sample[] = [];
  for (let at = 0; at < sums.length; at += 4) {
    const pixels = sums[at] as number;
    if (pixels === 0) continue;
    const rgb = sums
      .subarray(at + 1, at + 4)
      .reduce((packed, sum) => (packed << 8) | Math.round(sum / pixels), 0);
    samples.push({ rgb, lab: toLab(rgb), pixels });
  }
  return samples;
}

const pixelsIn = (group: readonly Sample[]): number =>
  group.reduce((sum, { pixels }) => sum + pixels, 0);

function weightedMean(group: readonly Sample[], measure: (sample: Sample) => number): number {
  let [sum, pixels] = [0, 0];
  for (const sample of group) {
    sum += measure(sample) * sample.pixels;
    pixels += sample.pixels;
  }
  return sum / pixels;
}

function centreOf(group: readonly Sample[]): Lab {
  const along = (axis: 0 | 1 | 2): number => weightedMean(group, ({ lab }) => lab[axis]);
  return [along(0), along(1), along(2)];
}

function meanColour(group: readonly Sample[]): number {
  const channel = (shift: number): number =>
    Math.round(weightedMean(group, ({ rgb }) => (rgb >> shift) & 0xff)) << shift;
  return channel(16) | channel(8) | channel(0);
}

interface Cut {
  readonly group: Sample[];
  /** The first `count` of these go one way, and the rest the other. */
  readonly sorted: Sample[];
  count: number;
  gain: number;
}

/** A cache: most groups survive many splits of others, and sorting them is the slow part. */
const cutsByGroup = new WeakMap<Sample[], Cut[]>();

/** Makes the one cut, of any group and across any axis, that takes away most error. */
function splitBest(groups: readonly Sample[][]): Sample[][] {
  const cuts = groups.flatMap((group) => {
    const known = cutsByGroup.get(group) ?? AXES.map((axis) => bestCut(group, axis));
    cutsByGroup.set(group, known);
    return known;
  });
  const { group, sorted, count } = cuts.reduce((best, cut) => (cut.gain > best.gain ? cut : best));
  return [
    ...groups.filter((other) => other !== group),
    sorted.slice(0, count),
    sorted.slice(count),
  ];
}

/** Otsu's method: it finds the gap between two clusters, which a cut at the mean might miss. */
function bestCut(group: Sample[], axis: (typeof AXES)[number]): Cut {
  const sorted = group.toSorted((one, other) => one.lab[axis] - other.lab[axis]);
  const mean = weightedMean(group, ({ lab }) => lab[axis]);
  const allPixels = pixelsIn(group);
  const best = { group, sorted, count: 0, gain: -1 };
  for (let count = 1, below = 0, moment = 0; count < sorted.length; count++) {
    const { lab, pixels } = sorted[count - 1] as Sample;
    below += pixels;
    moment += pixels * (lab[axis] - mean);
    const gain = (moment * moment * allPixels) / (below * (allPixels - below));
    if (gain <= best.gain) continue;
    best.count = count;
    best.gain = gain;
  }
  return best;
}

/** Ward's method: joins the two groups whose joining adds least error. */
function joinCheapest(groups: readonly Sample[][]): Sample[][] {
  const weighed = groups.map((group) => ({
    group,
    centre: centreOf(group),
    pixels: pixelsIn(group),
  }));
  const pairs = weighed.flatMap((one, index) =>
    weighed.slice(index + 1).map((other) => {
      const distance = Math.hypot(...AXES.map((axis) => one.centre[axis] - other.centre[axis]));
      const cost = (distance ** 2 * one.pixels * other.pixels) / (one.pixels + other.pixels);
      return { both: [one.group, other.group], cost };
    }),
  );
  const { both } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
  return [...groups.filter((group) => !both.includes(group)), both.flat()];
}

/** Lloyd's k-means, from a start that has no randomness in it. */
function refine(start: Sample[][], samples: readonly Sample[]): Sample[][] {
  let groups = start;
  for (let round = 0; round < MAX_REFINEMENTS; round++) {
    const centres = groups.map(centreOf);
    const next = centres.map((): Sample[] => []);
    for (const sample of samples) next[indexOfNearest(sample.lab, centres)]?.push(sample);
    const isSettled = next.every((group, index) => group.length === groups[index]?.length);
    groups = next.filter((group) => group.length > 0);
    while (groups.length < start.length) groups = splitBest(groups);
    if (isSettled) break;
  }
  return groups;
}
