import type { Lcd } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { ButtonMenu, ROW_PITCH } from '../../../kit/ui/button-menu.js';
import type { Choice } from '../../../kit/ui/choices.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { QuestLength } from '../bests.js';
import type { Context } from '../context.js';
import { LOSS_CUE, WIN_CUE } from '../cues.js';
import type { Quest } from '../model/quest.js';
import { COLOUR, PAGES } from '../view/art.js';

interface Ending {
  readonly quest: Quest;
  readonly length: QuestLength;
  readonly drawWorld: (lcd: Lcd, ticksSinceEnd: number) => void;
  /** Starts the same quest again. */
  readonly again: () => Screen;
  /** The rows that follow the one for that. */
  readonly onward: readonly Choice[];
}

export function endScreen(context: Context, ending: Ending): Screen {
  const { cast, bests, cues } = context;
  const { quest, length, drawWorld, again, onward } = ending;
  const { gemsFound, gemsWanted } = quest;
  const isWon = quest.outcome === 'won';
  const { isDefault } = cast;
  const isNewBest = isWon && isDefault && bests.record(length, quest.ticks);
  cues.play(isWon ? WIN_CUE : LOSS_CUE);
  const extraPx = (onward.length - 1) * ROW_PITCH;
  const top = 24 - extraPx / 2;
  const rows = new ButtonMenu(context, top + 54, [
    { label: length === 'long' ? 'Same quest' : 'Play again', open: again },
    ...onward,
  ]);
  const bestTicks = bests.ticks[length];
  const best = bestTicks === undefined ? '-' : formatTime(bestTicks);

  function drawResult(lcd: Lcd): void {
    PAGES.drawDialog(
      lcd,
      isWon ? 'THE ALTAR SHINES' : 'YOU HAVE FALLEN',
      isWon ? COLOUR.darkGreen : COLOUR.red,
      top,
      85 + extraPx,
    );
    PAGES.drawValueRow(lcd, 'Gems found', `${gemsFound} of ${gemsWanted}`, top + 18, COLOUR.white);
    PAGES.drawValueRow(lcd, 'Time', formatTime(quest.ticks), top + 29, COLOUR.white);
    PAGES.drawValueRow(
      lcd,
      isNewBest ? 'New best!' : 'Best',
      isDefault ? best : 'other cast',
      top + 40,
      isNewBest ? COLOUR.gold : COLOUR.grey,
    );
  }
  return resultScreen(context, {
    name: isWon ? 'victory' : 'game-over',
    rows,
    back: context.title,
    drawEnding: drawWorld,
    drawResult,
  });
}
