// Two players' way through the screens: a character each, a map, a turn each, and the result.

import { afterEnding } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import { Match, type Player } from '../model/match.js';
import { type GameMap, MAPS } from '../model/roster.js';
import { charactersScreen } from './characters.js';
import { handoverScreen } from './handover.js';
import { mapsScreen } from './maps.js';
import { matchResultScreen } from './match-result.js';
import { chosenRules, playScreen } from './play.js';

export function twoPlayersScreen(context: Context): Screen {
  const { progress, random } = context;
  const lastMap = MAPS.find(({ id }) => id === progress.destination);
  const match = new Match(progress.character, lastMap ?? MAPS[0]);
  context.match = match;

  function clearRound(): void {
    context.run = undefined;
    match.clearRound();
  }

  function chooseCharacter(player: Player): Screen {
    clearRound();
    match.player = player;
    return charactersScreen(context, {
      shown: match.characters[player],
      back: player === 0 ? context.mainMenu : () => chooseCharacter(0),
      choose(character) {
        match.characters[player] = character;
        return player === 0 ? chooseCharacter(1) : chooseMap();
      },
    });
  }

  function chooseMap({ id }: GameMap = match.map): Screen {
    clearRound();
    return mapsScreen(context, {
      shown: id,
      back: () => chooseCharacter(1),
      choose(map) {
        match.map = map ?? match.map;
        return playRound();
      },
    });
  }

  function playRound(): Screen {
    const openBefore = progress.maps.length;
    clearRound();
    const seed = random.int(0, 0xffff_ffff);
    const ways = { rematch: playRound, chooseAgain: () => chooseCharacter(0), chooseMap };

    function playTurn(): Screen {
      const run = match.beginTurn(seed, chosenRules(context));
      return playScreen(context, run, (drawEnding) => {
        match.endTurn(run);
        const next =
          match.winner === undefined
            ? handoverScreen(context, match, playTurn)
            : matchResultScreen(context, match, openBefore, ways);
        return afterEnding(next, drawEnding);
      });
    }
    return handoverScreen(context, match, playTurn, chooseMap);
  }

  return chooseCharacter(0);
}
