import type { Check } from 'boostercade/simulator';
import { atMenu, type Direction, type Player, type Start } from './marker/player.js';
import { lineWith, MAIN_ROWS } from './marker/sight.js';
import { demand, ifReachable } from './marker/verdicts.js';

const LONG_HOLD_TICKS = 41;

type Open = () => Player;

/** The rules for the arrow hold in both menus. */
function inEachMenu(start: Start, check: (open: Open) => void): void {
  check(() => atMenu(start()));
  ifReachable(() => check(() => atMenu(start()).choose(0, 'game').pause()));
}

function demandRow(player: Player, wanted: number, when: string): void {
  const { rows } = player;
  const got = rows[player.selectedRow()] ?? 'nothing';
  demand(
    got === rows[wanted],
    `${when}, "${rows[wanted]}" should be selected, but it was "${got}".`,
  );
}

function demandMove(player: Player, from: number, direction: Direction, to: number): void {
  const label = player.rows[from];
  player.select(from).nudge(direction);
  demandRow(player, to, `After one bend ${direction} from "${label}"`);
}

/** A stick that works upside down has lost its points already. */
function directionsIn(start: Start): Record<Direction, Direction> {
  const player = atMenu(start()).select(1);
  player.nudge('down');
  return player.selectedRow() === 0 ? { up: 'down', down: 'up' } : { up: 'up', down: 'down' };
}

export default [
  {
    name: 'Menu: it lists its three rows',
    points: 3,
    run(sim) {
      atMenu(sim);
      const lines = MAIN_ROWS.map((label) => lineWith(sim, label));
      for (const [row, line] of lines.entries()) {
        demand(line >= 0, `The menu does not say "${MAIN_ROWS[row]}".`);
        demand(
          line > (lines[row - 1] ?? -1),
          `"${MAIN_ROWS[row]}" is not below "${MAIN_ROWS[row - 1]}".`,
        );
      }
    },
  },
  {
    name: 'Menu: an arrow marks the selected row',
    points: 3,
    run: (_, start) =>
      inEachMenu(start, (open) => {
        const player = open();
        const { length } = player.arrowPlaces();
        demand(length > 0, 'The menu should show one arrow.png, or one ">" beside a row.');
        demand(length === player.rows.length, `The arrow marked only ${length} of the rows.`);
      }),
  },
  {
    name: 'Menu: the arrow starts on the top row',
    points: 2,
    run(sim, start) {
      inEachMenu(start, (open) => demandRow(open(), 0, 'As the menu opens'));
      ifReachable(() => {
        const player = atMenu(sim).openPage('scores').backToMenu();
        demandRow(player, 0, 'On coming back from the scores');
      });
      ifReachable(() => {
        const quit = (): Player =>
          atMenu(start()).choose(0, 'game').pause().choose(1, 'menu').waitForMenu();
        demandRow(quit(), 0, 'On coming back from the pause');
        demandRow(quit().choose(0, 'game').pause(), 0, "At the next round's pause");
      });
    },
  },
  {
    name: 'Menu: a bend moves the arrow one row',
    points: 3,
    run: (_, start) =>
      inEachMenu(start, (open) => {
        demandMove(open(), 0, 'down', 1);
        const player = open();
        demandMove(player, player.rows.length - 1, 'up', player.rows.length - 2);
      }),
  },
  {
    name: 'Menu: holding the stick moves it only once',
    points: 4,
    run(_, start) {
      const { down } = directionsIn(start);
      inEachMenu(start, (open) => {
        const player = open().select(0);
        const places = [player.awaitArrow()];
        player.onTick = () => places.push(player.arrow() ?? places.at(-1));
        player.sim.stick(down);
        player.step(LONG_HOLD_TICKS);
        player.sim.stick('center');
        player.step((LONG_HOLD_TICKS / 4) | 0);
        const moves = places.filter((place, at) => at > 0 && place !== places[at - 1]).length;
        demand(moves <= 1, `The arrow moved ${moves} times while the stick was held for 2 s.`);
        demandRow(player, 1, 'After the stick was held for 2 s');
      });
    },
  },
  {
    name: 'Menu: the arrow wraps',
    points: 4,
    run(_, start) {
      const { up, down } = directionsIn(start);
      inEachMenu(start, (open) => {
        const player = open();
        const last = player.rows.length - 1;
        demandMove(player, 0, up, last);
        demandMove(open(), last, down, 0);
      });
    },
  },
  {
    name: 'Menu: pressing the stick opens the row',
    points: 3,
    run(_, start) {
      for (const [row, wanted] of (['game', 'instructions', 'scores'] as const).entries()) {
        const { screen } = atMenu(start()).choose(row, wanted);
        // A page that lacks its heading loses the points for that.
        const isRight = screen === wanted || (screen === 'other' && wanted !== 'game');
        const got = screen === 'other' ? 'a screen with no Ironman on it' : `the ${screen} screen`;
        demand(isRight, `"${MAIN_ROWS[row]}" opened ${got}.`);
      }
    },
  },
] satisfies Check[];
