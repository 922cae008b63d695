import type { Lcd } from '../../../index.js';
import { firstCue } from '../../../kit/sound/cues.js';
import { BACK_CUE, type Choice, CURSOR_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { pauseScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { QuestLength } from '../bests.js';
import type { Context } from '../context.js';
import { Controller } from '../controls/controller.js';
import type { SelectorClick } from '../controls/selector.js';
import { EVENT_CUES } from '../cues.js';
import { Guide } from '../guide/guide.js';
import type { Role } from '../model/entity.js';
import { longQuestMaps } from '../model/long-quest/maps.js';
import { SHORT_QUEST } from '../model/maps.js';
import { Quest } from '../model/quest.js';
import { ALTERED, castWarning, drawNotice, NOTICE_LINE_PX } from '../view/cast-notice.js';
import { drawBottomBar, drawTopBar, isOnHandOrBag, VIEW_BOTTOM, VIEW_TOP } from '../view/hud.js';
import { QuestView } from '../view/quest-view.js';
import { drawSelector, selectorHint, selectorPartAt } from '../view/selector-view.js';
import { endScreen } from './end.js';
import { restoreButton } from './restore.js';

const HEARING_CELLS = 5;
const NOTICE_TICKS = 80;

/** Starts a new game. This is where the model, the view and the controller meet. */
export function gameScreen(context: Context, length: QuestLength): Screen {
  const { cast, stick, buttons, pointer, cues } = context;
  // By rules 1 a tap during a step is lost, the selector takes no click, and S1 pauses over it.
  const hasFirstControls = context.rules === 1;
  const roles = cast.roles();
  const automata = [...roles.values()].map(({ automaton }) => automaton);
  const controller = new Controller(automata, !hasFirstControls);
  const { selector } = controller;
  const seed = length === 'long' ? context.longQuestSeed : context.seed;
  const quest = new Quest({
    ...(length === 'long' ? longQuestMaps(seed) : SHORT_QUEST),
    seed,
    roleOf: (kind) => roles.get(kind) as Role,
    isKeyDown: controller.isKeyDown,
  });
  const view = new QuestView(quest, cast.animationSets());
  const guide = new Guide(quest);
  context.shown = { quest, length, guide };

  const again = (): Screen => gameScreen(context, length);
  function newQuest(): Screen {
    context.longQuestSeed++;
    return again();
  }
  const onward: readonly Choice[] = [
    ...(length === 'long' ? [{ label: 'New quest', open: newQuest }] : []),
    { label: 'Menu', open: context.title },
  ];

  const notice = cast.isAltered
    ? [ALTERED, castWarning(cast) ?? [], 'S1, then Restore'].flat()
    : [];
  // A player who cannot move needs it for as long as that lasts.
  const noticeTicks = cast.heroAnswers && !cast.isHeroMisread ? NOTICE_TICKS : Infinity;
  const noticePx = (): number => (quest.ticks < noticeTicks ? notice.length * NOTICE_LINE_PX : 0);
  const hintButtonAt = hintButtons(() =>
    selector.isOpen ? selectorHint(selector) : guide.hint.text,
  );

  function drawWorld(lcd: Lcd, ticksSinceEnd = 0): void {
    view.draw(
      lcd,
      { top: VIEW_TOP, bottom: VIEW_BOTTOM, focus: quest.player },
      quest.ticks + ticksSinceEnd,
    );
    drawTopBar(lcd, quest, view.animationSets);
    drawBottomBar(lcd, guide.hint);
  }

  function pause(): Screen {
    const beside = restoreButton(context, again);
    return pauseScreen(context, game, [{ label: 'Restart', open: again }, ...onward], {
      draw: (lcd) => drawWorld(lcd),
      ...(beside && {
        beside,
        heading: ALTERED.toUpperCase(),
        text: 'Restore starts the quest again.',
      }),
    });
  }

  function selectorClick(): SelectorClick | undefined {
    const { pressed, position } = pointer;
    if (!pressed || !position || hasFirstControls) return undefined;
    if (selector.isOpen) return selectorPartAt(position);
    return isOnHandOrBag(position) ? 'open' : undefined;
  }

  function playNearbyEvent(): void {
    const { torus } = quest.world;
    const near = quest.events.filter(({ tick, entity }) => {
      const { x, y } = torus.between(quest.player, entity);
      return tick === quest.ticks && Math.max(Math.abs(x), Math.abs(y)) <= HEARING_CELLS;
    });
    const heard = firstCue(EVENT_CUES, (name) => near.some((event) => event.name === name));
    if (heard) cues.play(heard);
  }

  const game: Screen = {
    name: 'game',
    get cursor() {
      return selector.choice ?? 0;
    },
    buttonAt(position) {
      const isOnNotice = position.y >= VIEW_TOP && position.y < VIEW_TOP + noticePx();
      return isOnNotice ? 's1' : hintButtonAt(position);
    },
    update() {
      if (buttons.s1.pressed) {
        controller.forgetTaps();
        if (!selector.isOpen || hasFirstControls) return pause();
        selector.close();
        cues.play(BACK_CUE);
        return undefined;
      }
      const { choice } = selector;
      controller.update(stick, buttons, selectorClick());
      if (selector.isOpen) {
        if (selector.choice !== choice) cues.play(CURSOR_CUE);
        return undefined;
      }
      const { world } = quest;
      quest.tick();
      guide.update();
      if (quest.world !== world) controller.forgetTaps();
      if (quest.outcome) return endScreen(context, { quest, length, drawWorld, again, onward });
      playNearbyEvent();
      return undefined;
    },
    draw(lcd) {
      drawWorld(lcd);
      if (noticePx() > 0) drawNotice(lcd, notice, VIEW_TOP);
      if (selector.isOpen) drawSelector(lcd, selector);
    },
  };
  return game;
}
