// Make It Hit's YAML levels. docs/make-it-hit.md has the format.

import { filesAt } from '../../../host/find-file.js';
import type { Warn } from '../../../host/input-error.js';
import type { Level, Shape, Target } from '../../make-it-hit/level.js';
import type { LevelFormat } from './level-pack.js';
import { type Field, readYaml } from './yaml-fields.js';

const PARSERS = [2, 3];
const MAX_SHAPES = 256;
const MAX_UNITS = 100_000;
/** For masses and points. */
const MAX_AMOUNT = 1_000_000;
const MAX_TIME_LIMIT_MS = 3_600_000;
const MAX_TEXT_LENGTH = 1000;

const SHAPE_KEYS = ['circle', 'rect'];
const COMMON_KEYS = ['x', 'y', 'mass', 'colliding'];

export const MAKE_IT_HIT: LevelFormat<Level> = {
  filesAt: (path) => filesAt(path, /\.ya?ml$/i, '.yaml levels'),
  read: readLevel,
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
  return {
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
}

/** A shape of an unknown kind is left out, as it is in the original. */
function readObject(item: Field): Shape[] {
  const holder = item.get('object').isGiven ? item.get('object') : item;
  holder.expectOnly([...SHAPE_KEYS, 'object']);
  const shape = readShape(holder, true);
  return shape ? [shape] : [];
}

function readTargets(list: Field): Target[] {
  const items = list.items('this item', MAX_SHAPES);
  if (items.length === 0) list.refuse('a list of at least one "- target:"');
  const targets = items.map((item): Target => {
    const target = item.get('target').isGiven || !hasShape(item) ? item.get('target') : item;
    const holder = target.get('object').isGiven ? target.get('object') : target;
    target.expectOnly([...SHAPE_KEYS, 'points', 'final', 'object', 'target']);
    return {
      shape:
        readShape(holder, false) ?? target.fail('target has no shape; add "circle:" or "rect:"'),
      points: target.get('points').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
      final: target.get('final').boolean(true),
    };
  });
  if (!targets.some(({ final }) => final)) {
    list.warn('no target is final, so the level cannot be won; remove a "final: false"');
  }
  return targets;
}

function readBall(player: Field, width: number, height: number): Level['ball'] {
  const holder = player.get('object').isGiven ? player.get('object') : player;
  holder.expectOnly(['circle']);
  const circle = holder.get('circle');
  circle.expectOnly([...COMMON_KEYS, 'radius']);
  return {
    x: circle.get('x').wholeNumber(0, width),
    y: circle.get('y').wholeNumber(0, height),
    radius: circle.get('radius').wholeNumber(1, MAX_UNITS),
    mass: circle.get('mass').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT, 0) || 1,
  };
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
