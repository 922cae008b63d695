import { drawText, type Lcd } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import { levelList } from '../../../kit/ui/level-list.js';
import { onBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawPairs } from '../../../kit/ui/widgets.js';
import { COLOUR, PAGES, TITLE } from '../art.js';
import type { Context } from '../context.js';
import { LOCKED_CUE } from '../cues.js';
import type { Level } from '../level.js';

const CONTROLS = [
  ['Walk', 'Left, right'],
  ['Jump', 'S2'],
  ['Aim', 'Up, down, or mouse'],
  ['Fire', 'Press stick, or click'],
  ['Pause', 'S1'],
] as const;

export function titleScreen(context: Context): Screen {
  const { levels, bestTimes } = context;
  const firstUnwon = levels.find((level) => bestTimes.of(level) === undefined);
  const next = firstUnwon ?? (levels[0] as Level);
  const rows = new ButtonMenu(context, 74, [
    { label: next === levels[0] ? 'Play' : 'Continue', open: () => context.play(next) },
    { label: 'Levels', open: () => levelsScreen(context, levels.indexOf(next)) },
    { label: 'How to play', open: () => instructionsScreen(context) },
  ]);
  return rows.asScreen('title', (lcd) => {
    lcd.drawSprite(TITLE, 0, 0);
    rows.draw(lcd);
    PAGES.drawHint(lcd, CHOICES_HINT);
  });
}

function levelsScreen(context: Context, cursor: number): Screen {
  const entries = context.levels.map((level, index) => {
    const [best, isOpen] = [context.bestTimes.of(level), context.isOpen(level)];
    return {
      label: level.name,
      value: isOpen ? (best === undefined ? '' : formatTime(best)) : 'locked',
      open(): Screen {
        if (isOpen) return context.play(level);
        context.cues.play(LOCKED_CUE);
        return levelsScreen(context, index);
      },
    };
  });
  return levelList(context, entries, cursor, context.title);
}

function instructionsScreen(context: Context): Screen {
  const { buttons, pointer } = context;
  return {
    name: 'instructions',
    update: () =>
      buttons.stick.pressed || pointer.pressed ? context.title() : onBack(context, context.title),
    draw: drawInstructions,
  };
}

function drawInstructions(lcd: Lcd): void {
  PAGES.drawPage(lcd, 'HOW TO PLAY', 'S1: back');
  drawText(
    lcd,
    'Defeat every enemy.\nA "!" warns of a shot.\nHold fire to keep firing,\nand to keep your facing.',
    3,
    19,
    COLOUR.white,
  );
  const { dimText, accent } = PAGES.theme;
  drawPairs(lcd, CONTROLS, { top: 65, pitch: 10, margin: 3, colours: [dimText, accent] });
}
