import type { Lcd } from '../../../index.js';
import type { Choice } from '../../../kit/ui/choices.js';
import { pauseScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { Commentary } from '../commentary.js';
import type { Context } from '../context.js';
import type { Rules, Run } from '../model/run.js';
import type { Notice } from '../notices.js';
import { ENDING_HEADINGS } from '../texts.js';
import { COLOUR } from '../view/colours.js';
import { drawMatchHud } from '../view/ghost.js';
import { drawClock, drawHud, drawPauseButton, hudButtonAt } from '../view/hud.js';
import { drawNotices, footPx, noticeButtonAt } from '../view/notice-lines.js';
import { RunView } from '../view/run-view.js';
import { dialogueScreen } from './dialogue.js';
import { askToLeave } from './leave-match.js';

/** The rules that the settings ask for. */
export function chosenRules({ progress, edition }: Context): Rules {
  return {
    difficulty: progress.setting('difficulty'),
    hasHazards: progress.setting('hazards'),
    minutes: progress.setting('minutes'),
    maxUnsafeLanes: edition.maxUnsafeLanes,
  };
}

/**
 * Plays a run, or a turn of the match if there is one.
 *
 * @param next Gives the screen that follows, which begins with the picture that it is handed.
 */
export function playScreen(
  context: Context,
  run: Run,
  next: (drawEnding: (lcd: Lcd) => void) => Screen,
): Screen {
  const { progress, edition, match, stick, buttons, cues } = context;
  // The match moves on when the turn ends, but the turn's picture is still to be shown.
  const turn = match && { player: match.player, rival: match.rival };
  const destination = match ? undefined : progress.destination;
  const view = new RunView(run, turn?.rival);
  const commentary = new Commentary(run, cues, turn?.rival?.score);
  let storedScore = 0;
  context.run = run;

  function storeScore(): void {
    progress.addScore(run.score, run.score - storedScore, destination);
    storedScore = run.score;
  }

  function drawUnderDialog(lcd: Lcd): void {
    view.draw(lcd);
    drawHud(lcd, run);
  }

  function drawWith(lcd: Lcd, notices: readonly Notice[]): void {
    view.draw(lcd);
    drawHud(lcd, run, view.isRefusing);
    drawClock(lcd, run);
    if (turn) drawMatchHud(lcd, turn, run, footPx(run, notices));
    drawNotices(lcd, run, notices);
  }

  function end(): Screen {
    storeScore();
    const text = ENDING_HEADINGS[run.ending ?? 'quit'];
    return next((lcd) => drawWith(lcd, [{ text, isUrgent: true }]));
  }

  function quit(): Screen {
    run.ending = 'quit';
    return end();
  }

  function pause(): Screen {
    const sound = {
      get label() {
        return progress.setting('sound') ? 'Sound: on' : 'Sound: off';
      },
      open(): Screen {
        context.changeSetting('sound', 1);
        return screen;
      },
    };
    const exits: Choice[] = match
      ? [
          { label: 'Leave match', open: () => askToLeave(context, match, screen) },
          { label: 'End turn', open: quit },
        ]
      : [{ label: 'End run', open: quit }];
    const look = { band: COLOUR.shadow, draw: drawUnderDialog };
    const screen: Screen = pauseScreen(context, game, [sound, ...exits], look);
    return screen;
  }

  const game: Screen = {
    name: 'game',
    buttonAt: (position) =>
      hudButtonAt(position) ?? noticeButtonAt(run, commentary.notices, position),
    update() {
      const wantsToTalk = buttons.stick.pressed || buttons.s2.pressed;
      if (buttons.s1.pressed) {
        storeScore();
        return pause();
      }
      if (wantsToTalk && run.route.canTalk(run.body, run.bottomY)) {
        storeScore();
        return dialogueScreen(context, run, view, game);
      }
      run.update({ right: stick.x, up: -stick.y, useSkill: buttons.s2.pressed });
      match?.follow(run);
      view.update();
      commentary.update();
      if (run.score >= storedScore + edition.pointsPerStore) storeScore();
      return run.ending ? end() : undefined;
    },
    draw(lcd) {
      drawWith(lcd, commentary.notices);
      drawPauseButton(lcd);
    },
  };
  return game;
}
