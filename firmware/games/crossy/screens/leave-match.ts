import { menuScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import type { Match } from '../model/match.js';
import { COLOUR, playPalette } from '../view/colours.js';

/** Leaving throws the other player's turn away too, so it is asked twice. */
export function askToLeave(context: Context, match: Match, from: Screen): Screen {
  const stay = (): Screen => from;
  return menuScreen(context, {
    name: 'pause',
    heading: 'LEAVE THE MATCH?',
    choices: [
      { label: 'Stay', open: stay },
      { label: 'Leave match', open: context.mainMenu },
    ],
    back: stay,
    draw(lcd) {
      lcd.setPalette(playPalette(match.characters[match.player].id, match.map.id));
      lcd.clear(COLOUR.shadow);
    },
  });
}
