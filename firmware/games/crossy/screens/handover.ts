import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { onBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { END_CUE } from '../cues.js';
import { type Match, otherOf } from '../model/match.js';
import { playerName } from '../texts.js';
import { COLOUR, PORTRAIT_COLOUR } from '../view/colours.js';
import { drawPortraitPage } from '../view/portrait.js';
import { askToLeave } from './leave-match.js';

/** From the end of the first turn. Until then, a press is taken for one of that player's. */
const DEAF_TICKS = 2 * TICKS_PER_SECOND;

/**
 * Says whose turn is next, and waits for them. S2 starts nothing, since it is pressed in haste.
 *
 * @param back Where S1 leads. With none, it asks whether to leave the match.
 */
export function handoverScreen(
  context: Context,
  match: Match,
  start: () => Screen,
  back?: () => Screen,
): Screen {
  const { buttons, pointer, cues } = context;
  const { player, rival, characters } = match;
  const other = playerName(otherOf(player));
  const [news, task] = rival
    ? [`${other} scored ${rival.score}.`, 'Race the ghost on the\nsame lanes, and beat it!']
    : ['You go first.', 'Cross all you can. Your\nghost runs the next turn.'];
  let isListening = rival === undefined;
  const hint = (): string =>
    isListening ? `Press: start    S1: ${back ? 'back' : 'leave'}` : 'Hand over the stick';
  if (rival) cues.play(END_CUE);

  const screen: Screen = {
    name: 'handover',
    buttonAt: hintButtons(hint),
    update(ticks) {
      if (!isListening) {
        isListening = ticks >= DEAF_TICKS;
        return undefined;
      }
      if (!buttons.stick.pressed && !pointer.pressed)
        return onBack(context, back ?? (() => askToLeave(context, match, screen)));
      cues.play(SELECT_CUE);
      return start();
    },
    draw(lcd) {
      drawPortraitPage(lcd, characters[player], playerName(player).toUpperCase(), hint());
      drawCentered(lcd, news, MIDDLE_X, 81, PORTRAIT_COLOUR.accent);
      drawCentered(lcd, task, MIDDLE_X, 94, COLOUR.white);
    },
  };
  return screen;
}
