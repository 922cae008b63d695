import type Aseprite from 'ase-parser';
import { InputError } from '../../../hal/input-error.js';
import { CHUNK, type Container, chunksOf, parserOf } from './chunks.js';

const GROUP = 1;
const MAX_LAYERS = 1024;
const MAX_GROUP_DEPTH = 16;

export interface Layer {
  /** Its place in the file, from the back. Cels name their layer by it. */
  readonly index: number;
  /** Its place among those that it is drawn with, which a cel's z-index is added to. */
  readonly order: number;
  readonly name: string;
  /** False for a reference layer too, and for one in a hidden group. */
  readonly isShown: boolean;
  readonly isBackground: boolean;
  readonly opacity: number;
  readonly blendMode: number;
  readonly tilesetIndex: number | undefined;
  /** For a group that is drawn apart. */
  readonly children: Layer[] | undefined;
}

/** Back to front. A group that is not drawn apart is replaced by its layers. */
export function readLayers(container: Container): Layer[] {
  const { file, frames, hasLayerOpacity, composesGroups } = container;
  const chunks = chunksOf(frames[0], CHUNK.layer);
  if (chunks.length > MAX_LAYERS) {
    const problem = `it has ${chunks.length} layers, and the limit is ${MAX_LAYERS}`;
    throw new InputError(`${problem}; merge some`, { file });
  }
  const root: Layer[] = [];
  /** For each level of nesting, where its next layer goes. */
  const groups = [{ layers: root, isShown: true }];
  for (const [index, data] of chunks.entries()) {
    const parser = parserOf(data);
    parser.readLayerChunk();
    const { name, flags, type, layerChildLevel, opacity, blendMode, tilesetIndex } = parser
      .layers[0] as Aseprite.Layer;
    if (layerChildLevel > MAX_GROUP_DEPTH) {
      throw new InputError(`its groups are over ${MAX_GROUP_DEPTH} deep; nest them less`, { file });
    }
    const parent = groups[layerChildLevel];
    if (parent === undefined) throw new Error(`layer ${index + 1} is in no group`);
    groups.length = layerChildLevel + 1;
    const isShown = parent.isShown && flags.visible && !flags.reference;
    const children = type === GROUP && composesGroups ? [] : undefined;
    if (type === GROUP) groups.push({ layers: children ?? parent.layers, isShown });
    if (type === GROUP && !composesGroups) continue;
    parent.layers.push({
      index,
      order: composesGroups ? parent.layers.length : index,
      name,
      isShown,
      isBackground: flags.background,
      opacity: hasLayerOpacity && !flags.background ? opacity : 255,
      blendMode: flags.background ? 0 : blendMode,
      tilesetIndex,
      children,
    });
  }
  return root;
}
