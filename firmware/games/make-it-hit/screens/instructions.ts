import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { type Page, pagesScreen } from '../../../kit/ui/pages-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawPairs, drawRight } from '../../../kit/ui/widgets.js';
import { COLOUR } from '../art.js';
import type { Context } from '../context.js';
import type { Shape } from '../level.js';
import { paintSolid } from '../map-view.js';
import { BUMP_POINTS, POINTS_PER_SECOND } from '../round.js';
import { ballShader, objectShader, type Shader, targetShader } from '../shaders.js';
import { Solid } from '../solid.js';

const WHOLE_LCD = { left: 0, top: 0, width: LCD_SIZE, height: LCD_SIZE };
const SOLID: Shape = { kind: 'circle', x: 0, y: 0, radius: 1, mass: 0, colliding: true };
const HOLLOW: Shape = { ...SOLID, colliding: false };

const CONTROLS = [
  ['Turn', 'Left, right'],
  ['Power', 'Up, down'],
  ['Fire', 'Press, or click'],
  ['Stop time', 'Bend, or S2'],
  ['Pause', 'S1'],
] as const;

type Entry = readonly [shader: Shader, meaning: string, radiusPx?: number];

const TARGETS: readonly Entry[] = [
  [targetShader({ shape: HOLLOW, points: 1, final: true }), 'Wins the level'],
  [targetShader({ shape: HOLLOW, points: 1, final: false }), 'Gives points'],
  [targetShader({ shape: SOLID, points: 1, final: false }), 'White rim: bounces'],
  [targetShader({ shape: HOLLOW, points: -1, final: false }), 'Takes points'],
];

const OBJECTS: readonly Entry[] = [
  [objectShader(SOLID, 0), 'Solid'],
  [objectShader(HOLLOW, 0), 'Lets the ball through'],
  [objectShader(SOLID, 1), 'Pulls the ball'],
  [objectShader(SOLID, -1), 'Pushes the ball'],
  [ballShader(-1), 'A hollow ball flies\naway from its aim', 2.9],
];

const INSTRUCTION_PAGES: readonly Page[] = [
  {
    heading: 'HOW TO PLAY',
    draw: (lcd) => {
      drawText(
        lcd,
        'Hit the bullseye in time.\nFire as often as you like,\neven in flight.',
        4,
        20,
        COLOUR.white,
      );
      drawPairs(lcd, CONTROLS, {
        top: 58,
        pitch: 11,
        margin: 4,
        colours: [COLOUR.steel, COLOUR.gold],
      });
    },
  },
  {
    heading: 'TARGETS',
    draw: (lcd) => {
      drawLegend(lcd, TARGETS);
      drawText(lcd, 'Each bump\nEach second left', 4, 92, COLOUR.steel);
      drawRight(lcd, `+${BUMP_POINTS}\n+${POINTS_PER_SECOND}`, LCD_SIZE - 4, 92, COLOUR.gold);
    },
  },
  { heading: 'OBJECTS', draw: (lcd) => drawLegend(lcd, OBJECTS) },
];

export function instructionsScreen(context: Context): Screen {
  return pagesScreen(context, { pages: INSTRUCTION_PAGES, back: context.mainMenu });
}

function drawLegend(lcd: Lcd, entries: readonly Entry[]): void {
  for (const [row, [shader, meaning, radiusPx = 5.9]] of entries.entries()) {
    const y = 23 + row * 17;
    paintSolid(lcd, new Solid({ x: 11, y: y + 4 }, 0, 0, radiusPx), shader, WHOLE_LCD);
    drawText(lcd, meaning, 23, y, COLOUR.white);
  }
}
