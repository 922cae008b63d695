import type { Lcd } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { firstCue } from '../../../kit/sound/cues.js';
import { storedFields } from '../../../kit/storage.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { pauseScreen } from '../../../kit/ui/menu-screen.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import { Controller } from '../controller.js';
import { EVENT_CUES, LOSS_CUE, WIN_CUE } from '../cues.js';
import type { Role } from '../model/entity.js';
import { CAVE, LAND } from '../model/maps.js';
import { Quest } from '../model/quest.js';
import { COLOUR, PAGES } from '../view/art.js';
import { drawHud, drawSelector, VIEW_BOTTOM, VIEW_TOP } from '../view/hud.js';
import { QuestView } from '../view/quest-view.js';

const HEARING_CELLS = 5;

/** Starts a new game. This is where the model, the view and the controller meet. */
export function gameScreen(context: Context): Screen {
  const { cast, seed, stick, buttons, cues } = context;
  const roles = cast.roles();
  const controller = new Controller([...roles.values()].map(({ automaton }) => automaton));
  const quest = new Quest({
    land: LAND,
    cave: CAVE,
    seed,
    roleOf: (kind) => roles.get(kind) as Role,
    isKeyDown: controller.isKeyDown,
  });
  const view = new QuestView(quest, cast.animationSets());
  context.quest = quest;

  function draw(lcd: Lcd, ticksSinceEnd: number): void {
    view.draw(
      lcd,
      { top: VIEW_TOP, bottom: VIEW_BOTTOM, focus: quest.player },
      quest.ticks + ticksSinceEnd,
    );
    drawHud(lcd, quest, view.animationSets);
    drawSelector(lcd, controller);
  }

  const game: Screen = {
    name: 'game',
    get cursor() {
      return controller.choice ?? 0;
    },
    update() {
      if (buttons.s1.pressed) {
        return pauseScreen(context, game, [
          { label: 'Restart', open: () => gameScreen(context) },
          { label: 'Menu', open: context.title },
        ]);
      }
      controller.update(stick, buttons);
      if (controller.choice !== undefined) return undefined;
      quest.tick();
      if (quest.outcome) return endScreen(context, quest, draw);
      const { torus } = quest.world;
      const near = quest.events.filter(({ tick, entity }) => {
        const { x, y } = torus.between(quest.player, entity);
        return tick === quest.ticks && Math.max(Math.abs(x), Math.abs(y)) <= HEARING_CELLS;
      });
      const heard = firstCue(EVENT_CUES, (name) => near.some((event) => event.name === name));
      if (heard) cues.play(heard);
      return undefined;
    },
    draw: (lcd) => draw(lcd, 0),
  };
  return game;
}

function endScreen(
  context: Context,
  quest: Quest,
  drawEnding: (lcd: Lcd, ticks: number) => void,
): Screen {
  const { storage, cast, cues } = context;
  const isWon = quest.outcome === 'won';
  const { isDefault } = cast;
  const isNewBest = isWon && isDefault && quest.ticks < (context.bestTicks ?? Infinity);
  if (isNewBest) {
    context.bestTicks = quest.ticks;
    storage.write({ ...storedFields(storage), bestTicks: quest.ticks });
  }
  cues.play(isWon ? WIN_CUE : LOSS_CUE);
  const rows = new ButtonMenu(context, 78, [
    { label: 'Play again', open: () => gameScreen(context) },
    { label: 'Menu', open: context.title },
  ]);
  const best = context.bestTicks === undefined ? '-' : formatTime(context.bestTicks);

  function drawResult(lcd: Lcd): void {
    PAGES.drawDialog(
      lcd,
      isWon ? 'THE ALTAR SHINES' : 'YOU HAVE FALLEN',
      isWon ? COLOUR.darkGreen : COLOUR.red,
      24,
      85,
    );
    PAGES.drawValueRow(
      lcd,
      'Gems',
      `${quest.gemsOffered} of ${quest.gemsWanted}`,
      42,
      COLOUR.white,
    );
    PAGES.drawValueRow(lcd, 'Time', formatTime(quest.ticks), 53, COLOUR.white);
    PAGES.drawValueRow(
      lcd,
      isNewBest ? 'New best!' : 'Best',
      isDefault ? best : 'other cast',
      64,
      isNewBest ? COLOUR.gold : COLOUR.grey,
    );
  }
  return resultScreen(context, {
    name: isWon ? 'victory' : 'game-over',
    rows,
    back: context.title,
    drawEnding,
    drawResult,
  });
}
