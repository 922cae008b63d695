// Surveys a Mission level with the game's own physics: its pits, its ledges and its scenery.

import { TOP_SPEED } from '../../firmware/games/mission/body.js';
import { TILE } from '../../firmware/games/mission/level.js';
import { Terrain } from '../../firmware/games/mission/terrain.js';
import { World } from '../../firmware/games/mission/world.js';

/** Further than a jump between ledges of one height goes. */
const RUN_UP_UNITS = 220;
/** A run starts this long before its jump, so that it can go over the edge first. */
const RUN_TICKS = 4;
const UNITS_PER_TICK = 5;
/** What a late jump allows at full speed. */
const LATE_UNITS = 14;

const range = (length) => Array.from({ length }, (_, at) => at);

const canStandOn = (map, column, row) => !map.isSolid(column, row) && map.isSolid(column, row + 1);

/** Gives a function that puts a lone player somewhere, holds the stick, and gives where they come down. */
function jumperOn(level) {
  const world = new World({ ...level, enemies: [] }, 1);
  const { body } = world.player;
  return (x, y, direction, { isRunning, jumps = true, waitTicks = 0 }) => {
    const runTicks = isRunning && jumps ? RUN_TICKS : 0;
    const vx = isRunning ? direction * TOP_SPEED : 0;
    const startX = x - direction * runTicks * UNITS_PER_TICK;
    Object.assign(body, { x: startX, y, vx, vy: 0, isGrounded: true });
    for (let tick = 0; tick <= runTicks || !(body.isGrounded || body.hasFallenOut); tick++) {
      const held = { direction: tick < waitTicks ? 0 : direction, lead: 1, look: 0 };
      world.tick({ ...held, jumps: jumps && tick === runTicks });
    }
    return body.hasFallenOut ? undefined : { x: body.x, y: body.y };
  };
}

/**
 * Each pit, each way, at a run and from a stand. `windows` has each unbroken stretch of take-offs that get
 * across, as [from, to] in units before the last place to stand. `first` and `last` are the ends of the sweep.
 */
export function sweepPits(level) {
  const map = new Terrain(level);
  const jump = jumperOn(level);
  const groundRow = (column) =>
    range(level.rows.length).findLast((row) => !map.isSolid(column, row)) + 1;
  const isPit = (column) => !map.isSolid(column, level.rows.length - 1);

  function sweep(column, direction, isRunning) {
    const row = groundRow(column);
    const [edgeX, y] = [column * TILE + direction * (TILE - 1), (row - 1) * TILE];
    let tiles = 1;
    while (!isPit(column - direction * tiles) && groundRow(column - direction * tiles) === row)
      tiles++;
    const room = Math.min(tiles * TILE - 1, RUN_UP_UNITS);
    const [first, last] = isRunning ? [room - RUN_TICKS * UNITS_PER_TICK, -LATE_UNITS] : [room, 0];
    const windows = [];
    for (let before = first; before >= last; before--) {
      const landing = jump(edgeX - direction * before, y, direction, { isRunning });
      if (!landing || (landing.x - edgeX) * direction <= UNITS_PER_TICK) continue;
      if (windows.at(-1)?.[1] === before + 1) windows.at(-1)[1] = before;
      else windows.push([before, before]);
    }
    return { column, direction, isRunning, first, last, windows };
  }

  return range(map.columns).flatMap((column) =>
    [1, -1]
      .filter((direction) => !isPit(column) && isPit(column + direction))
      .flatMap((direction) =>
        [true, false].map((isRunning) => sweep(column, direction, isRunning)),
      ),
  );
}

/** The [column, row] of each step up from before which a running jump, with the stick held, ends in a pit. */
export function stepsIntoPits(level) {
  const map = new Terrain(level);
  const jump = jumperOn(level);
  const isDeadly = (column, row, direction) =>
    canStandOn(map, column - direction, row) &&
    range(TILE).some((before) => {
      const x = (column - direction) * TILE - direction * before;
      const hasRoom = before === 0 || canStandOn(map, column - 2 * direction, row);
      return hasRoom && !jump(x, row * TILE, direction, { isRunning: true });
    });
  return range(level.rows.length).flatMap((row) =>
    range(map.columns)
      .filter((column) => map.isSolid(column, row))
      .filter((column) => isDeadly(column, row, 1) || isDeadly(column, row, -1))
      .map((column) => [column, row]),
  );
}

/** The enemies whose starting tile the player cannot get to and then back from, by walks and jumps. */
export function strandedEnemies(level) {
  const map = new Terrain(level);
  const jump = jumperOn(level);
  const canStand = (column, row) => canStandOn(map, column, row);
  const placesAt = ({ x, y }) =>
    [Math.floor(x / TILE), Math.ceil(x / TILE)]
      .filter((column) => canStand(column, y / TILE))
      .map((column) => `${column},${y / TILE}`);

  function movesFrom(place) {
    const [column, row] = place.split(',').map(Number);
    return [1, -1].flatMap((direction) => {
      const [x, y] = [column * TILE, row * TILE];
      if (canStand(column + direction, row))
        return [`${column + direction},${row}`, ...leaps(x, y, direction)];
      if (map.isSolid(column + direction, row)) return leaps(x, y, direction);
      const edgeX = x + direction * (TILE - 1);
      const drop = jump(edgeX, y, direction, { jumps: false });
      return [
        ...leaps(x, y, direction),
        ...leaps(edgeX, y, direction),
        ...(drop ? placesAt(drop) : []),
      ];
    });
  }
  const leaps = (x, y, direction) =>
    [0, 12].flatMap((waitTicks) => jump(x, y, direction, { waitTicks }) ?? []).flatMap(placesAt);

  const [start] = placesAt(level.player);
  const moves = new Map([[start, []]]);
  for (const place of moves.keys()) {
    moves.set(place, movesFrom(place));
    for (const next of moves.get(place)) if (!moves.has(next)) moves.set(next, []);
  }
  const leadsBack = new Set([start]);
  for (const place of leadsBack)
    for (const [from, nexts] of moves) if (nexts.includes(place)) leadsBack.add(from);
  return level.enemies.filter((enemy) => !leadsBack.has(placesAt(enemy)[0]));
}

/** The [column, row] of each tile of scenery with nothing under it. */
export function floatingScenery({ rows, firstSolidId }) {
  const isScenery = (id) => id !== '0' && Number(id) < firstSolidId;
  return rows.flatMap((ids, row) =>
    range(ids.length)
      .filter((column) => isScenery(ids[column]) && (rows[row + 1]?.[column] ?? '0') === '0')
      .map((column) => [column, row]),
  );
}
