// One player's way through the screens: a character, a map, a run and its result.

import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import { MEETING_SCORE } from '../model/difficulty.js';
import type { Course } from '../model/route.js';
import { Run } from '../model/run.js';
import type { Progress } from '../progress.js';
import { charactersScreen } from './characters.js';
import { mapsScreen } from './maps.js';
import { chosenRules, playScreen } from './play.js';
import { endScreen } from './result.js';

export function soloScreen(context: Context): Screen {
  const { progress } = context;
  return charactersScreen(context, {
    shown: progress.character,
    back: context.mainMenu,
    choose(character) {
      progress.choose(character, progress.destination);
      return soloMapsScreen(context);
    },
  });
}

export function soloMapsScreen(context: Context, shown = context.progress.destination): Screen {
  const { progress } = context;
  return mapsScreen(context, {
    shown,
    back: () => soloScreen(context),
    choose(map) {
      progress.choose(progress.character, map?.id ?? 'random');
      return runScreen(context);
    },
  });
}

/** Starts a run, with the character and the map that were last chosen. */
function runScreen(context: Context): Screen {
  const { progress, random } = context;
  const before = { best: progress.best(progress.destination), openMaps: progress.maps.length };
  const seed = random.int(0, 0xffff_ffff);
  const run = new Run(seed, progress.character, courseOf(progress), chosenRules(context));
  return playScreen(context, run, (drawEnding) =>
    endScreen(context, run, before, drawEnding, () => runScreen(context)),
  );
}

function courseOf(progress: Progress): Course {
  const map = progress.maps.find(({ id }) => id === progress.destination);
  if (map === undefined) return { randomMaps: progress.maps };
  if (progress.characters.includes(map.character)) return { map };
  return { map, meetingScore: MEETING_SCORE[progress.setting('difficulty')] };
}
