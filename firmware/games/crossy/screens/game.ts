import type { Lcd } from '../../../index.js';
import { pauseScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { Commentary } from '../commentary.js';
import type { Context } from '../context.js';
import { MEETING_SCORE } from '../model/difficulty.js';
import type { Course } from '../model/route.js';
import { Run } from '../model/run.js';
import type { Progress } from '../progress.js';
import { COLOUR } from '../view/colours.js';
import { drawHud, drawNotice } from '../view/hud.js';
import { RunView } from '../view/run-view.js';
import { dialogueScreen } from './dialogue.js';
import { endScreen } from './result.js';

const POINTS_PER_STORE = 10;

/** Starts a run, with the character and the map that were last chosen. */
export function gameScreen(context: Context): Screen {
  const { progress, stick, buttons, cues } = context;
  const { destination, maps } = progress;
  const before = { best: progress.best(destination), openMaps: maps.length };
  const run = new Run(context.random.int(0, 0xffff_ffff), progress.character, courseOf(progress), {
    difficulty: progress.setting('difficulty'),
    hasHazards: progress.setting('hazards'),
    minutes: progress.setting('minutes'),
  });
  const view = new RunView(run);
  const commentary = new Commentary(run, cues);
  let storedScore = 0;
  context.run = run;

  /** Also called during the run and at each pause, so that closing the window loses little. */
  function storeScore(): void {
    progress.addScore(destination, run.score, run.score - storedScore);
    storedScore = run.score;
  }

  function drawRun(lcd: Lcd): void {
    view.draw(lcd);
    drawHud(lcd, run);
  }

  function end(): Screen {
    storeScore();
    return endScreen(context, run, before, drawRun, () => gameScreen(context));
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
        progress.cycleSetting('sound', 1);
        cues.isMuted = !progress.setting('sound');
        return screen;
      },
    };
    const more = [sound, { label: 'End run', open: quit }] as const;
    const screen = pauseScreen(context, game, more, { band: COLOUR.shadow, draw: drawRun });
    return screen;
  }

  const game: Screen = {
    name: 'game',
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
      view.update();
      commentary.update();
      if (run.score >= storedScore + POINTS_PER_STORE) storeScore();
      return run.ending ? end() : undefined;
    },
    draw(lcd) {
      drawRun(lcd);
      const { notice } = commentary;
      if (notice) drawNotice(lcd, run, notice);
    },
  };
  return game;
}

function courseOf(progress: Progress): Course {
  const map = progress.maps.find(({ id }) => id === progress.destination);
  if (map === undefined) return { randomMaps: progress.maps };
  if (progress.characters.includes(map.character)) return { map };
  return { map, meetingScore: MEETING_SCORE[progress.setting('difficulty')] };
}
