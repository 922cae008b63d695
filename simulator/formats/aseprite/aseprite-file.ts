// An `.aseprite` file's frames, flattened as the editor shows them.

import { InputError, locate, quote, type Warn } from '../../../hal/input-error.js';
import type { ColourTable, RgbaImage } from '../../io/png.js';
import { blankImage } from '../pictures/crop.js';
import type { Picture } from '../pictures/picture.js';
import { BLEND_MODES, drawOver } from './blend.js';
import { type Cel, Cels } from './cels.js';
import { CHUNK, type Container, chunksOf, type Frame, parserOf, readContainer } from './chunks.js';
import { updateColours } from './colours.js';
import { type Layer, readLayers } from './layers.js';
import { checkTagCount, type Tag, toActions } from './tags.js';

/** Over all the cels that show, in all frames. A link costs a few bytes, and may be a large cel. */
const MAX_DRAWN_PIXELS = 64_000_000;
/** Even an empty cel takes time and memory. */
const LEAST_CEL_PIXELS = 256;

type Draw = (canvas: RgbaImage, colours: readonly number[]) => void;

export function decodeAseprite(bytes: Buffer, file: string, warn: Warn): Picture {
  return readContainer(bytes, file, (container) => {
    const layers = readLayers(container);
    const { frames } = container;
    const actions = toActions(readTags(container), frames.length, { file }, warn);
    const colours: number[] = [];
    const images = planFrames(container, layers).map((draw, number) => {
      if (container.bytesPerPixel === 1) updateColours(colours, frames[number] as Frame);
      const canvas = blankImage(container);
      draw(canvas, colours);
      return canvas;
    });
    if (!container.hasSquarePixels) {
      const cure = 'set its pixel ratio to 1:1 to see it as it will be';
      warn(locate(`its pixels are not square, and the LCD's are; ${cure}`, { file }));
    }
    return {
      frames: images as [RgbaImage, ...RgbaImage[]],
      delaysMs: frames.map(({ durationMs }) => durationMs),
      actions,
      colourTable: colourTableOf(container, layers),
    };
  });
}

/** The first frame's palette. No pixels are unpacked. */
export function decodeAsepriteColours(bytes: Buffer, file: string): ColourTable {
  return readContainer(bytes, file, (container) => colourTableOf(container, readLayers(container)));
}

function colourTableOf(container: Container, layers: readonly Layer[]): ColourTable {
  const colours: number[] = [];
  updateColours(colours, container.frames[0]);
  const hasMask = container.bytesPerPixel === 1 && !layers.some((layer) => layer.isBackground);
  return Array.from(colours, (rgba = 0, index) => ({
    rgb: rgba >>> 8,
    isTransparent: (rgba & 0xff) === 0 || (hasMask && index === container.transparentIndex),
  }));
}

function readTags({ frames, file }: Container): Tag[] {
  const chunks = frames.flatMap((frame) => chunksOf(frame, CHUNK.tags));
  checkTagCount(
    chunks.reduce((count, data) => count + data.readUInt16LE(0), 0),
    file,
  );
  return chunks.flatMap((data) => {
    const parser = parserOf(data);
    parser.readFrameTagsChunk();
    return parser.tags.map(({ animDirection = '', ...tag }) => ({
      ...tag,
      direction: animDirection.toLowerCase().replace('-', '').replace(' ', '_'),
    }));
  });
}

/** Refuses what cannot be drawn, or would take too long, before any cel is unpacked. */
function planFrames(container: Container, root: readonly Layer[]): Draw[] {
  const { file, width, height } = container;
  const cels = new Cels(container);
  let pixelsLeft = MAX_DRAWN_PIXELS;

  function celOf(layer: Layer, frameNumber: number): Cel | undefined {
    if (layer.children === undefined) return cels.find(frameNumber, layer);
    const draw = plan(layer.children, frameNumber);
    return {
      zIndex: 0,
      cost: width * height,
      unpack(colours) {
        const canvas = blankImage(container);
        draw(canvas, colours);
        return { ...canvas, left: 0, top: 0, opacity: 255 };
      },
    };
  }

  function plan(layers: readonly Layer[], frameNumber: number): Draw {
    const steps = layers.flatMap((layer) => {
      const cel = layer.isShown ? celOf(layer, frameNumber) : undefined;
      if (cel === undefined) return [];
      pixelsLeft -= Math.max(cel.cost, LEAST_CEL_PIXELS);
      if (pixelsLeft < 0) {
        const problem = `its layers pass the limit of ${MAX_DRAWN_PIXELS / 1e6} million pixels over all frames`;
        throw new InputError(`${problem}; merge or hide some`, { file });
      }
      const [mode = `number ${layer.blendMode}`, blend] = BLEND_MODES[layer.blendMode] ?? [];
      if (blend === undefined) {
        const problem = `the layer ${quote(layer.name)} has the blend mode ${mode}, which is not supported`;
        throw new InputError(`${problem}; merge it down, or choose another`, { file });
      }
      return { layer, cel, blend, order: layer.order + cel.zIndex };
    });
    steps.sort((one, other) => one.order - other.order || one.cel.zIndex - other.cel.zIndex);
    return (canvas, colours) => {
      for (const { layer, cel, blend } of steps) {
        drawOver(canvas, cel.unpack(colours), layer.opacity, blend);
      }
    };
  }
  return container.frames.map((_, number) => plan(root, number));
}
