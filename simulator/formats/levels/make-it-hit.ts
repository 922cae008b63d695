// Make It Hit's YAML levels. docs/make-it-hit.md has the format.

import {
  type Corners,
  type Level,
  type Point,
  type Shape,
  type Target,
  THEME_NAMES,
  twiceAreaOf,
} from '../../../firmware/games/make-it-hit/level.js';
import { counted, quote, type Warn } from '../../../hal/input-error.js';
import { filesAt } from '../../io/find-file.js';
import { suggest } from '../../io/suggest.js';
import type { Finding, LevelReader } from '../readers.js';
import { warnOfSlips } from './make-it-hit-slips.js';
import { type Field, readYaml } from './yaml-fields.js';

const [OLDEST_PARSER, NEWEST_PARSER] = [2, 4];
const MAX_SHAPES = 256;
const MAX_UNITS = 100_000;
/** For masses, points and a par. */
const MAX_AMOUNT = 1_000_000;
const MAX_REFLECTION = 2;
const MAX_TIME_LIMIT_MS = 3_600_000;
const MAX_TEXT_LENGTH = 1000;

const SHAPE_KEYS = ['circle', 'rect', 'triangle'] as const;
const KEYS_OF_SHAPE = {
  circle: ['x', 'y', 'mass', 'colliding', 'radius'],
  rect: ['x', 'y', 'mass', 'colliding', 'width', 'height', 'angle'],
  triangle: ['corners', 'mass', 'colliding'],
};
const PARSER_4_KEYS = ['triangle', 'reflection', 'theme', 'par'];
const NEEDS_PARSER_4 = 'it needs "parser: 4"';

export const MAKE_IT_HIT: LevelReader<Level> = {
  filesAt: (path, names) => filesAt(path, names, '.yaml levels'),
  read: readLevel,
  describe,
};

function describe(level: Level): Finding {
  const { name, timeLimitMs, width, height, objects, targets, theme, par } = level;
  const shapes = [...objects, ...targets.map(({ shape }) => shape)];
  const reflections = shapes.map(({ colliding, reflection = 1 }) => (colliding ? reflection : 1));
  const triangles = shapes.filter(({ kind }) => kind === 'triangle').length;
  const bumpers = reflections.filter((reflection) => reflection > 1).length;
  const soft = reflections.filter((reflection) => reflection < 1).length;
  const ofPar = [
    par?.shots !== undefined && counted(par.shots, 'shot'),
    par?.bumps !== undefined && counted(par.bumps, 'bump'),
  ];
  const parts = [
    `${quote(name)}, ${width}×${height}, ${timeLimitMs / 1000} s`,
    counted(objects.length, 'object'),
    counted(targets.length, 'target'),
    triangles > 0 && counted(triangles, 'triangle'),
    bumpers > 0 && counted(bumpers, 'bumper'),
    soft > 0 && counted(soft, 'dead or soft shape'),
    theme && `${theme} theme`,
    par && `par ${ofPar.filter(Boolean).join(' and ')}`,
  ];
  return {
    summary: parts.filter(Boolean).join(', '),
    facts: {
      name,
      timelimit: timeLimitMs,
      objects: objects.length,
      targets: targets.length,
      triangles,
      bumpers,
      soft,
      theme: theme ?? null,
      par: par ?? null,
    },
  };
}

export function readLevel(file: string, warn: Warn): Level {
  const level = readYaml(file, warn).get('level');
  const parser = level.get('parser');
  const version = parser.wholeNumber(-Infinity, Infinity);
  if (version < OLDEST_PARSER) parser.refuse('2, 3 or 4');
  if (version > NEWEST_PARSER) parser.refuse('2, 3 or 4, or upgrade Boostercade');
  const read = new Parser(version).level(level);
  warnOfSlips(read, level);
  return read;
}

/** Reads by one version of the format, to which the keys of a later one are unknown. */
class Parser {
  constructor(private readonly version: number) {}

  level(level: Field): Level {
    this.expectOnly(level, [
      'parser',
      'name',
      'author',
      'description',
      'date',
      'version',
      'timelimit',
      'map',
      'theme',
      'par',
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
      ...(this.has(level, 'theme') && readTheme(level.get('theme'))),
      timeLimitMs: level.get('timelimit').wholeNumber(1, MAX_TIME_LIMIT_MS),
      ...(this.has(level, 'par') && readPar(level.get('par'))),
      width,
      height,
      border,
      // A shape of an unknown kind is left out, as it is in the original.
      objects: map
        .get('objects')
        .items('this object', MAX_SHAPES)
        .flatMap((item) => this.shape(item, [], true) ?? []),
      ball: readBall(map.get('player'), width, height),
      targets: this.targets(map.get('targets')),
    };
  }

  private targets(list: Field): Target[] {
    const items = list.items('this item', MAX_SHAPES);
    if (items.length === 0) list.refuse('a list of at least one "- target:"');
    return items.map((item): Target => {
      const isBare =
        !item.get('target').isGiven && SHAPE_KEYS.some((key) => item.get(key).isPresent);
      const target = isBare ? item : item.get('target');
      if (!isBare) item.expectOnly(['target']);
      return {
        shape: this.shape(target, ['points', 'final', 'target'], false) ?? this.lacksShape(target),
        points: target.get('points').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
        final: target.get('final').boolean(true),
      };
    });
  }

  private lacksShape(target: Field): never {
    if (this.knows('triangle'))
      target.fail('target has no shape; add "circle:", "rect:" or "triangle:"');
    const triangle = holderIn(target).get('triangle');
    if (triangle.isPresent) triangle.fail(`this target is a triangle; ${NEEDS_PARSER_4}`);
    target.fail('target has no shape; add "circle:" or "rect:"');
  }

  /** `otherKeys` are those that may be beside it. */
  private shape(
    item: Field,
    otherKeys: readonly string[],
    collidesByDefault: boolean,
  ): Shape | undefined {
    const holder = holderIn(item);
    this.expectOnly(item, [
      ...(holder === item ? SHAPE_KEYS : []),
      'object',
      ...otherKeys,
      'reflection',
    ]);
    if (holder !== item) this.expectOnly(holder, [...SHAPE_KEYS, 'reflection']);
    const [kind, second] = SHAPE_KEYS.filter((key) => this.has(holder, key));
    if (kind === undefined) return undefined;
    if (second)
      holder.get(second).fail(`one item has both a ${kind} and a ${second}; put "- " before each`);
    const field = holder.get(kind);
    this.expectOnly(field, [...KEYS_OF_SHAPE[kind], 'reflection']);
    const shape = readShape(kind, field, collidesByDefault);
    return { ...shape, ...this.reflection(new Set([field, holder, item]), shape) };
  }

  /** It may be inside the shape or beside it. */
  private reflection(places: ReadonlySet<Field>, { colliding }: Shape): Pick<Shape, 'reflection'> {
    const [field, second] = [...places]
      .filter((place) => this.has(place, 'reflection'))
      .map((place) => place.get('reflection'));
    second?.fail('"reflection" is given twice, inside the shape and beside it; remove one');
    const reflection = field?.number(0, MAX_REFLECTION) ?? 1;
    if (reflection === 1) return {};
    if (!colliding) {
      field?.warn(
        'reflection does nothing, since the ball passes through; give the shape "colliding: true"',
      );
    }
    return { reflection };
  }

  private knows(key: string): boolean {
    return this.version >= 4 || !PARSER_4_KEYS.includes(key);
  }

  private has(field: Field, key: string): boolean {
    return this.knows(key) && field.get(key).isPresent;
  }

  private expectOnly(field: Field, keys: readonly string[]): void {
    field.expectOnly(
      keys.filter((key) => this.knows(key)),
      (key) => (keys.includes(key) ? NEEDS_PARSER_4 : undefined),
    );
  }
}

/** The field that has the shape: this one, or its `object`. */
const holderIn = (item: Field): Field => (item.get('object').isGiven ? item.get('object') : item);

function readTheme(field: Field): Pick<Level, 'theme'> {
  const given = field.text('');
  if (given === '') return {};
  const theme = THEME_NAMES.find((name) => name === given.toLowerCase());
  return {
    theme: theme ?? field.fail(`there is no theme ${quote(given)}; ${suggest(given, THEME_NAMES)}`),
  };
}

function readPar(field: Field): Pick<Level, 'par'> {
  if (field.isSingleValue) field.refuse('a group such as {shots: 1, bumps: 2}');
  field.expectOnly(['shots', 'bumps']);
  const [shots, bumps] = [field.get('shots'), field.get('bumps')];
  if (!shots.isPresent && !bumps.isPresent) return {};
  return {
    par: {
      ...(shots.isPresent && { shots: shots.wholeNumber(1, MAX_AMOUNT) }),
      ...(bumps.isPresent && { bumps: bumps.wholeNumber(0, MAX_AMOUNT) }),
    },
  };
}

function readBall(player: Field, width: number, height: number): Level['ball'] {
  const holder = holderIn(player);
  // A rect beside the circle has always been passed over with no warning.
  player.expectOnly([...(holder === player ? ['circle', 'rect'] : []), 'object']);
  if (holder !== player) holder.expectOnly(['circle', 'rect']);
  const circle = holder.get('circle');
  circle.expectOnly(KEYS_OF_SHAPE.circle);
  return {
    x: circle.get('x').wholeNumber(0, width),
    y: circle.get('y').wholeNumber(0, height),
    radius: circle.get('radius').wholeNumber(1, MAX_UNITS),
    mass: circle.get('mass').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT, 0) || 1,
  };
}

function readShape(kind: Shape['kind'], field: Field, collidesByDefault: boolean): Shape {
  const size = (key: string): number => field.get(key).wholeNumber(0, MAX_UNITS);
  const traits = (): Pick<Shape, 'mass' | 'colliding'> => ({
    mass: field.get('mass').wholeNumber(-MAX_AMOUNT, MAX_AMOUNT, 0),
    colliding: field.get('colliding').boolean(collidesByDefault),
  });
  if (kind === 'triangle') {
    const corners = readCorners(field.get('corners'));
    const [a, b, c] = corners;
    return { kind, x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3, ...traits(), corners };
  }
  const common = { ...readPoint(field.get('x'), field.get('y')), ...traits() };
  if (kind === 'circle') return { kind, ...common, radius: size('radius') };
  const angle = field.get('angle').number(-MAX_UNITS, MAX_UNITS);
  return { kind, ...common, width: size('width'), height: size('height'), angle };
}

function readCorners(list: Field): Corners {
  const names = ['the first corner', 'the second corner', 'the third corner'];
  const corners = list
    .tuple(names, 'three corners, as in [[0, 0], [90, 0], [0, 60]]')
    .map((corner) => readPoint(...(corner.tuple(['x', 'y'], '[x, y]') as [Field, Field]))) as [
    Point,
    Point,
    Point,
  ];
  if (twiceAreaOf(corners) === 0) {
    list.fail(
      'the corners are in one line, so the triangle has no area; move one, or use a thin rect',
    );
  }
  return corners;
}

function readPoint(x: Field, y: Field): Point {
  return { x: x.wholeNumber(-MAX_UNITS, MAX_UNITS), y: y.wholeNumber(-MAX_UNITS, MAX_UNITS) };
}
