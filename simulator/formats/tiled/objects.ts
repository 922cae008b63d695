// Objects, with what they take from their templates and their tiles.

import type {
  ObjectData,
  PackedPicture,
  TilesetData,
} from '../../../firmware/kit/tiles/map-data.js';
import type { Vector } from '../../../firmware/kit/vector.js';
import { outlineOf, SHAPE_FIELDS, type TilePlacing } from './outline.js';
import { Part } from './part.js';
import { overriding, readProperties } from './properties.js';
import type { Sources } from './sources.js';
import { type CodeOf, MAX_GID, type Tilesets } from './tilesets.js';

/** The layer that an object is on. */
export interface ObjectLayer {
  readonly name: string;
  readonly isVisible: boolean;
  readonly offset: Vector;
}

export class ObjectReader {
  /** @param codeOf By the map's own numbering. A template has another. */
  constructor(
    private readonly sources: Sources,
    private readonly tilesets: Tilesets,
    private readonly codeOf: CodeOf,
  ) {}

  read(own: Part, layer: ObjectLayer): ObjectData {
    const template = own.text('template')
      ? this.sources.document(own, 'template', 'template')
      : undefined;
    const base = template?.part('object');
    if (template && !base) throw template.wrong('object', 'an object');
    const object = base ? merged(base, own) : own;

    const tileCode =
      own.has('gid') || !base ? codeIn(own, this.codeOf) : this.codeIn(template, base);
    const tile = tileCode === undefined ? undefined : this.tilesets.tileOf(tileCode);
    const placing = tileCode === undefined ? undefined : this.placingOf(tileCode);
    const { shape, box, rotation, points } = outlineOf(object, placing);
    const moved = ({ x, y }: Vector): Vector => ({ x: x + layer.offset.x, y: y + layer.offset.y });
    const inherited = overriding(tile?.properties ?? {}, base ? readProperties(base) : {});
    const data: ObjectData = {
      id: own.whole('id', 0, MAX_GID, 0),
      name: object.text('name'),
      type: own.className || base?.className || tile?.type || '',
      ...box,
      ...moved(box),
      properties: overriding(inherited, readProperties(own)),
      layer: layer.name,
      shape,
      visible: layer.isVisible && object.flag('visible', true),
      rotation,
      ...(points && { points: points.map(moved) }),
      ...(shape === 'text' && { text: object.part('text')?.text('text') ?? '' }),
      ...(tileCode !== undefined && { tileCode }),
    };
    this.sources.budget.spend('characters', JSON.stringify(data).length, own.place);
    return data;
  }

  private codeIn(template: Part | undefined, object: Part): number | undefined {
    const tileset = template?.part('tileset');
    return codeIn(object, this.tilesets.numbering(tileset ? [tileset] : []));
  }

  private placingOf(code: number): TilePlacing {
    const { picture, tileset } = this.tilesets.tileOf(code);
    const [width, height] = picture as PackedPicture;
    const { offsetX, offsetY } = this.tilesets.tilesets[tileset] as TilesetData;
    const saved = this.tilesets.tilesetOf(code).text('objectalignment', 'unspecified');
    const alignment = saved === 'unspecified' ? 'bottomleft' : saved;
    const anchor = {
      x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
      y: alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
    };
    return { width, height, anchor, offset: { x: offsetX, y: offsetY } };
  }
}

function codeIn(object: Part, codeOf: CodeOf): number | undefined {
  const gid = object.whole('gid', 0, MAX_GID, 0);
  if (gid === 0) return undefined;
  const code = codeOf(gid);
  if (code >= 0) return code;
  const problem = "this object's tile is in none of the tilesets";
  throw object.error('gid', `${problem}; delete the object in Tiled, or use Replace Tile`);
}

function merged(template: Part, own: Part): Part {
  const part = new Part(own.place);
  const hasOwnShape = SHAPE_FIELDS.some((name) => own.has(name));
  for (const [name, value] of template.fields) part.set(name, value);
  if (hasOwnShape) for (const name of SHAPE_FIELDS) part.fields.delete(name);
  for (const [name, value] of own.fields) part.set(name, value, own.placeOf(name).line);
  return part;
}
