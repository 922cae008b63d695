import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { type Page, pagesScreen } from '../../../kit/ui/pages-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawPairs } from '../../../kit/ui/widgets.js';
import { COLOUR } from '../art.js';
import type { Context } from '../context.js';
import type { Shape } from '../level.js';
import { paintSolid } from '../map-view.js';
import { BUMP_POINTS, EXTRA_SHOT_POINTS, POINTS_PER_SECOND } from '../round.js';
import { RoundedBox } from '../rounded-box.js';
import { ballShader, objectShader, type Shader, targetShader } from '../shaders.js';
import type { Theme } from '../themes.js';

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

const SCORING = [
  ['Each second left', `+${POINTS_PER_SECOND}`],
  ['Each bump, up to par', `+${BUMP_POINTS}`],
  ['Each shot over par', `${EXTRA_SHOT_POINTS}`],
] as const;

const objectsIn = (theme: Theme): readonly Entry[] => [
  [objectShader(SOLID, 0, theme), 'Wall: bounces it'],
  [objectShader({ ...SOLID, reflection: 0 }, 0, theme), 'Dead: it slides along'],
  [objectShader({ ...SOLID, reflection: 2 }, 0, theme), 'Bumper: speeds it up'],
  [objectShader(HOLLOW, 0, theme), 'Lets the ball through'],
  [objectShader(SOLID, 1, theme), 'Pulls the ball'],
  [objectShader(SOLID, -1, theme), 'Pushes the ball'],
  [ballShader(-1), 'Hollow: fires backward', 2.9],
];

const PAIRS_LOOK = { pitch: 10, margin: 4, colours: [COLOUR.steel, COLOUR.gold] } as const;

export function instructionsScreen(context: Context): Screen {
  const objects = objectsIn(context.themes.of());
  const pages: Page[] = [
    { heading: 'HOW TO PLAY', draw: drawControls },
    {
      heading: 'TARGETS',
      draw(lcd) {
        drawLegend(lcd, TARGETS, 15);
        drawPairs(lcd, SCORING, { ...PAIRS_LOOK, top: 85 });
      },
    },
    { heading: 'OBJECTS', draw: (lcd) => drawLegend(lcd, objects, 14) },
  ];
  return pagesScreen(context, { pages, back: context.mainMenu });
}

function drawControls(lcd: Lcd): void {
  drawText(lcd, 'Hit the bullseye in time.\nYou can fire in flight, too.', 4, 19, COLOUR.white);
  drawPairs(lcd, CONTROLS, { ...PAIRS_LOOK, top: 43 });
  drawText(lcd, 'Or point with a mouse:\ndistance sets the power.', 4, 97, COLOUR.white);
}

function drawLegend(lcd: Lcd, entries: readonly Entry[], pitchPx: number): void {
  for (const [row, [shader, meaning, radiusPx = 5.9]] of entries.entries()) {
    const y = 20 + row * pitchPx;
    paintSolid(lcd, new RoundedBox({ x: 10, y: y + 4 }, 0, 0, radiusPx), shader, WHOLE_LCD);
    drawText(lcd, meaning, 21, y, COLOUR.white);
  }
}
