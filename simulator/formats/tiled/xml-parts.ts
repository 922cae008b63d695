// Tiled's XML, put into the shape of its JSON. The parser reads no DTD, so it expands no entity but
// XML's own five, and fetches nothing.

import { parseXml as parse, XmlElement, XmlError } from '@rgrove/parse-xml';
import { countUpTo } from '../../../firmware/kit/numbers.js';
import { abridge, InputError } from '../../../hal/input-error.js';
import { MAX_NESTING, MAX_PARTS, tooDeep, tooMany } from './limits.js';
import { Part, SAVE_AGAIN, type Value } from './part.js';

const MAX_CAUSE_LENGTH = 100;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
/** The list that each element goes into. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['chunk', 'chunks'],
  ['item', 'value'],
]);
const IMAGE_FIELDS = [
  ['source', 'image'],
  ['trans', 'transparentcolor'],
] as const;

/** The root's `type` is its element's name. */
export function parseXml(text: string, file: string): Part {
  // Nothing may come before the declaration, but a blank line there is an easy slip.
  const xml = text.trimStart();
  const lineAt = lineFinder(text, text.length - xml.length);
  let count = 0;
  for (const { index } of xml.matchAll(/<[^/]/g)) {
    if (++count > MAX_PARTS) throw tooMany({ file, line: lineAt(index) });
  }
  let root: XmlElement;
  try {
    root = parse(xml, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser calls itself for each level, so this is its stack running out.
    if (error instanceof RangeError) throw tooDeep({ file });
    if (!(error instanceof XmlError)) throw error;
    const cause = abridge(error.message.split(' (line ')[0] as string, MAX_CAUSE_LENGTH);
    const place = { file, line: lineAt(error.pos) };
    throw new InputError(`it is not valid XML (${cause}); ${SAVE_AGAIN}`, place);
  }

  function convert(element: XmlElement, depth: number): Part {
    const part = new Part({ file, line: lineAt(element.start) });
    if (depth > MAX_NESTING) throw tooDeep(part.place);
    for (const [name, value] of Object.entries(element.attributes)) part.set(name, value);
    const children = childrenOf(element);
    if (element.name === 'data' || element.name === 'chunk') {
      const tiles = children.filter(({ name }) => name === 'tile');
      part.set('data', tiles.length > 0 ? tiles.map(gidOf) : element.text);
    } else if (/^(property|item|text)$/.test(element.name) && children.length === 0) {
      if (!part.has('value') && element.text !== '') part.set('value', element.text);
    }
    for (const child of children) {
      if (child.name !== 'tile' || element.name === 'tileset') adopt(part, element, child, depth);
    }
    return part;
  }

  function adopt(part: Part, parent: XmlElement, element: XmlElement, depth: number): void {
    const { name } = element;
    const line = lineAt(element.start);
    if (name === 'properties' || name === 'animation') {
      const items = childrenOf(element).map((item) => convert(item, depth + 2));
      part.set(name, items, line);
      return;
    }
    const child = convert(element, depth + 1);
    const layerType = parent.name === 'tile' ? undefined : LAYER_TYPES.get(name);
    const list = layerType ? 'layers' : parent.name === 'template' ? undefined : LISTS.get(name);
    if (layerType) child.set('type', layerType);
    if (list) {
      const items = part.get(list);
      if (Array.isArray(items)) items.push(child);
      else part.set(list, [child], line);
    } else if (name === 'data') {
      for (const [field, value] of child.fields) part.set(field, value, line);
    } else if (name === 'image') {
      for (const [from, to] of IMAGE_FIELDS) part.set(to, child.get(from) ?? null, line);
      if (child.has('data')) part.set('image', 'data:', line);
    } else if (name === 'polygon' || name === 'polyline') {
      // In JSON each point is an object, so they count here too.
      const pairs = child.text('points').trim().split(/\s+/, MAX_PARTS).filter(Boolean);
      count += pairs.length;
      if (count > MAX_PARTS) throw tooMany(child.place);
      part.set(
        name,
        pairs.map((pair) => pointOf(pair, child)),
        line,
      );
    } else if (name === 'text') {
      child.set('text', child.text('value'));
      part.set(name, child, line);
    } else {
      part.set(name, /^(ellipse|capsule|point)$/.test(name) || child, line);
    }
  }

  const part = convert(root, 1);
  part.set('type', root.name);
  return part;
}

const childrenOf = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

const gidOf = ({ attributes }: XmlElement): Value => attributes.gid ?? 0;

function pointOf(pair: string, polygon: Part): Part {
  const point = new Part(polygon.place);
  const [x = '', y = ''] = pair.split(',', 2);
  point.set('x', x);
  point.set('y', y);
  return point;
}

/** Gives the line of an offset, which counts from `start`. */
function lineFinder(text: string, start: number): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index - start);
  return (offset) => 1 + countUpTo(ends, offset - 1);
}
