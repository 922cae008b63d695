// Make It Hit's YAML levels. docs/make-it-hit.md has the format.

import type { Level, Shape, Target } from '../../../firmware/games/make-it-hit/level.js';
import { counted, quote, type Warn } from '../../../hal/input-error.js';
import { filesAt } from '../../io/find-file.js';
import type { LevelReader } from '../readers.js';
import { type Field, readYaml } from './yaml-fields.js';

const PARSERS = [2, 3];
const MAX_SHAPES = 256;
const MAX_UNITS = 100_000;
/** For masses and points. */
const MAX_AMOUNT = 1_000_000;
const MAX_TIME_LIMIT_MS = 3_600_000;
const LEAST_LIKELY_LIMIT_MS = 100;
const MAX_TEXT_LENGTH = 1000;

const SHAPE_KEYS = ['circle', 'rect'];
const COMMON_KEYS = ['x', 'y', 'mass', 'colliding'];

export const MAKE_IT_HIT: LevelReader<Level> = {
  filesAt: (path, names) => filesAt(path, names, '.yaml levels'),
  read: readLevel,
  describe({ name, timeLimitMs, width, height, objects, targets }) {
    const counts = `${counted(objects.length, 'object')}, ${counted(targets.length, 'target')}`;
    return {
      summary: `${quote(name)}, ${width}×${height}, ${timeLimitMs / 1000} s, ${counts}`,
      facts: { name, timelimit: timeLimitMs, objects: objects.length, targets: targets.length },
    };
  },
};

export function readLevel(file: string, warn: Warn): Level {
  const root = readYaml(file, warn);
  const level = root.get('level');
  const parser = level.get('parser');
  if (!PARSERS.includes(parser.wholeNumber(-Infinity, Infinity))) parser.refuse('2 or 3');
  level.expectOnly([
    'parser',
    'name',
    'author',
    'description',
    'date',
    'version',
    'timelimit',
    'map',
  ]);
  const map = level.get('map');
  map.expectOnly(['width', 'height', 'border', 'objects', 'player', 'targets']);

  const width = map.get('width').wholeNumber(1, MAX_UNITS);
  const height = map.get('height').wholeNumber(1, MAX_UNITS);
  const border = map.get('border').wholeNumber(0, Math.floor((Math.min(width, height) - 1) / 2));
  const read = {
    name: level.get('name').text().slice(0, MAX_TEXT_LENGTH),
    author: level.get('author').text('').slice(0, MAX_TEXT_LENGTH),
    description: level.get('description').text('').slice(0, MAX_TEXT_LENGTH),
    timeLimitMs: level.get('timelimit').wholeNumber(1, MAX_TIME_LIMIT_MS),
    width,
    height,
    border,
    objects: map.get('objects').items('this object', MAX_SHAPES).flatMap(readObject),
    ball: readBall(map.get('player'), width, height),
    targets: readTargets(map.get('targets')),
  };
  warnOfSlips(read, level);
  return read;
}

/** A shape of an unknown kind is left out, as it is in the original. */
function readObject(item: Field): Shape[] {
  const shape = readShape(shapeHolder(item, []), true);
  return shape ? [shape] : [];
}

function readTargets(list: Field): Target[] {
  const items = list.items('this item', MAX_SHAPES);
  if (items.length === 0) list.refuse('a list of at least one "- target:"');
  return items.map((item): Target => {
    const target = item.get('target').isGiven || !hasShape(item) ? item.get('target') : item;
    if (target !== item) item.expectOnly(['target']);
    const holder = shapeHolder(target, ['points', 'final', 'target']);
    return {
      shape:
        readShape(holder, false) ?? target.fail('target has no shape; add "circle:" or "rect:"'),
      points: target.get('points').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
      final: target.get('final').boolean(true),
    };
  });
}

function readBall(player: Field, width: number, height: number): Level['ball'] {
  const circle = shapeHolder(player, []).get('circle');
  circle.expectOnly([...COMMON_KEYS, 'radius']);
  return {
    x: circle.get('x').wholeNumber(0, width),
    y: circle.get('y').wholeNumber(0, height),
    radius: circle.get('radius').wholeNumber(1, MAX_UNITS),
    mass: circle.get('mass').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT, 0) || 1,
  };
}

/** The field that has the shape: this one, or its `object`. Any key that is out of place is warned of. */
function shapeHolder(field: Field, otherKeys: readonly string[]): Field {
  const holder = field.get('object').isGiven ? field.get('object') : field;
  field.expectOnly([...(holder === field ? SHAPE_KEYS : []), 'object', ...otherKeys]);
  if (holder !== field) holder.expectOnly(SHAPE_KEYS);
  return holder;
}

/** Valid, but most likely not meant. */
function warnOfSlips(
  { ball, objects, targets, width, height, border, timeLimitMs }: Level,
  level: Field,
): void {
  const map = level.get('map');
  const toBorder = Math.min(ball.x, ball.y, width - ball.x, height - ball.y) - border;
  const gaps = objects.filter(({ colliding }) => colliding).map((shape) => distance(shape, ball));
  if (Math.min(toBorder, ...gaps) < ball.radius - 1) {
    map
      .get('player')
      .warn('the ball starts inside an object or the border; move it, or make it smaller');
  }
  const nearestOnMap = ({ x, y }: Shape): Place => ({
    x: Math.min(Math.max(x, 0), width),
    y: Math.min(Math.max(y, 0), height),
  });
  const finals = targets.filter(({ final }) => final).map(({ shape }) => shape);
  if (finals.length === 0) {
    map
      .get('targets')
      .warn('no target is final, so the level cannot be won; remove a "final: false"');
  } else if (
    finals.every((shape) => shape.kind === 'circle' && distance(shape, nearestOnMap(shape)) > 0)
  ) {
    map
      .get('targets')
      .warn('every final target is off the map, so the level cannot be won; move one');
  }
  if (timeLimitMs < LEAST_LIKELY_LIMIT_MS) {
    level
      .get('timelimit')
      .warn(
        `timelimit is in milliseconds; for ${timeLimitMs} seconds, write ${timeLimitMs * 1000}`,
      );
  }
}

type Place = Readonly<Record<'x' | 'y', number>>;

function distance(shape: Shape, { x, y }: Place): number {
  const [across, down] = [x - shape.x, y - shape.y];
  if (shape.kind === 'circle') return Math.hypot(across, down) - shape.radius;
  const radians = (shape.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return Math.hypot(
    Math.max(Math.abs(across * cos + down * sin) - shape.width / 2, 0),
    Math.max(Math.abs(down * cos - across * sin) - shape.height / 2, 0),
  );
}

const hasShape = (holder: Field): boolean => SHAPE_KEYS.some((key) => holder.get(key).isPresent);

function readShape(holder: Field, collidesByDefault: boolean): Shape | undefined {
  const [circle, rect] = [holder.get('circle'), holder.get('rect')];
  if (circle.isPresent && rect.isPresent) {
    rect.fail('one item has both a circle and a rect; put "- " before each');
  }
  if (!hasShape(holder)) return undefined;
  const field = circle.isPresent ? circle : rect;
  field.expectOnly([
    ...COMMON_KEYS,
    ...(field === rect ? ['width', 'height', 'angle'] : ['radius']),
  ]);
  const size = (key: string): number => field.get(key).wholeNumber(0, MAX_UNITS);
  const common = {
    x: field.get('x').wholeNumber(-MAX_UNITS, MAX_UNITS),
    y: field.get('y').wholeNumber(-MAX_UNITS, MAX_UNITS),
    mass: field.get('mass').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT, 0),
    colliding: field.get('colliding').boolean(collidesByDefault),
  };
  if (field === circle) return { kind: 'circle', ...common, radius: size('radius') };
  const angle = field.get('angle').number(-MAX_UNITS, MAX_UNITS);
  return { kind: 'rect', ...common, width: size('width'), height: size('height'), angle };
}
