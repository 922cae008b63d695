// Objects, with what they take from their templates and their tiles.

import type {
  ObjectData,
  PackedPicture,
  TilesetData,
} from '../../../firmware/kit/tiles/map-data.js';
import type { Vector } from '../../../firmware/kit/vector.js';
import type { JsonObject } from '../../../hal/json.js';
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

interface Template {
  readonly object: Part;
  readonly tileCode: number | undefined;
  readonly properties: JsonObject;
}

const INHERITED_FIELDS = ['name', 'width', 'height', 'rotation', 'visible'];

export class ObjectReader {
  private readonly templates = new Map<Part, Template>();

  /** @param codeOf By the map's own numbering. A template has another. */
  constructor(
    private readonly sources: Sources,
    private readonly tilesets: Tilesets,
    private readonly codeOf: CodeOf,
  ) {}

  read(own: Part, layer: ObjectLayer): ObjectData {
    const base = own.text('template') ? this.templateOf(own) : undefined;
    const object = base ? merged(base.object, own) : own;
    const tileCode = own.has('gid') ? codeIn(own, this.codeOf) : base?.tileCode;
    const tile = tileCode === undefined ? undefined : this.tilesets.tileOf(tileCode);
    const placing = tileCode === undefined ? undefined : this.placingOf(tileCode);
    const { shape, box, rotation, points } = outlineOf(object, placing);
    const moved = ({ x, y }: Vector): Vector => ({ x: x + layer.offset.x, y: y + layer.offset.y });
    const inherited = overriding(tile?.properties ?? {}, base?.properties ?? {});
    const data: ObjectData = {
      id: own.whole('id', 0, MAX_GID, 0),
      name: object.text('name'),
      type: own.className || base?.object.className || tile?.type || '',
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

  private templateOf(instance: Part): Template {
    const root = this.sources.document(instance, 'template', 'template');
    let template = this.templates.get(root);
    if (template === undefined) {
      const [object, tileset] = [root.part('object'), root.part('tileset')];
      if (object === undefined) throw root.wrong('object', 'an object');
      // So that an error in it names the template's own file.
      outlineOf(object);
      const tileCode = codeIn(object, this.tilesets.numbering(tileset ? [tileset] : []));
      template = { object, tileCode, properties: readProperties(object) };
      this.templates.set(root, template);
    }
    return template;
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
  for (const name of [...INHERITED_FIELDS, ...(hasOwnShape ? [] : SHAPE_FIELDS)]) {
    part.set(name, template.get(name) ?? null);
  }
  for (const [name, value] of own.fields) part.set(name, value, own.placeOf(name).line);
  return part;
}
