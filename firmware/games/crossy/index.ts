import { defineGame, Random, TICK_MS } from '../../index.js';
import { Screens } from '../../kit/ui/screens.js';
import { Ui } from '../../kit/ui/ui.js';
import type { Context } from './context.js';
import { editionOf } from './edition.js';
import { difficultyAt } from './model/difficulty.js';
import type { Match } from './model/match.js';
import type { Run } from './model/run.js';
import { Progress } from './progress.js';
import { menuScreen } from './screens/menu.js';
import { soloMapsScreen } from './screens/solo.js';
import { PAGES } from './view/colours.js';

function describe(run: Run) {
  const { body, bottomY, hazard, route, field, item } = run;
  return {
    timeMs: run.clockTicks * TICK_MS,
    difficulty: difficultyAt(run.rules.difficulty, run.score),
    stage: route.stage,
    ending: run.ending ?? null,
    hazard: hazard.active ?? null,
    warning: hazard.active ? null : (hazard.name ?? null),
    skill: run.power.active ?? null,
    player: { ...body, speed: run.speed },
    stranger: route.stranger(bottomY) ?? null,
    item: item ?? null,
    bottomY,
    lanes: field.lanes,
  };
}

function describeMatch({ player, rival, characters, scores, winner, wins }: Match) {
  return {
    player: player + 1,
    characters: characters.map(({ id }) => id),
    scores: scores.map((score) => score ?? null),
    winner: typeof winner === 'number' ? winner + 1 : (winner ?? null),
    wins,
    ghost: rival ? { ...rival.ghost.body, hasEnded: rival.ghost.hasEnded } : null,
  };
}

export default defineGame('crossy', (hal) => {
  const progress = new Progress(hal.storage);
  const ui = new Ui(hal, PAGES.theme);
  function applySound(): void {
    ui.cues.isMuted = !progress.setting('sound');
  }
  applySound();
  const context: Context = {
    ...ui,
    edition: editionOf(ui.rules),
    progress,
    random: new Random(hal.seed),
    run: undefined,
    match: undefined,
    changeSetting(name, by) {
      progress.cycleSetting(name, by);
      applySound();
    },
    mainMenu() {
      context.run = undefined;
      context.match = undefined;
      return menuScreen(context);
    },
    mapSelection(shown) {
      context.run = undefined;
      return soloMapsScreen(context, shown);
    },
  };
  const screens = new Screens(menuScreen(context));

  return {
    update: () => ui.update(screens),
    draw: (lcd) => screens.draw(lcd),

    inspect() {
      const { run, match } = context;
      const character = match?.characters[match.player] ?? progress.character;
      const destination = match?.map.id ?? progress.destination;
      return {
        screen: screens.current.name,
        cursor: screens.current.cursor ?? 0,
        score: run?.score ?? 0,
        health: run?.health ?? character.health,
        power: run?.power.percent ?? 0,
        map: run?.route.map.id ?? destination,
        character: character.id,
        best: progress.best(destination),
        experience: progress.experience,
        unlocked: {
          maps: progress.maps.map(({ id }) => id),
          characters: progress.characters.map(({ id }) => id),
        },
        run: run ? describe(run) : null,
        match: match ? describeMatch(match) : null,
      };
    },
  };
});
