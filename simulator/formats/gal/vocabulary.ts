// The words of both dialects. Each list maps every spelling to the short one.

import { CATEGORIES, DIRECTIONS, VARIABLES } from '../../../firmware/kit/gal/tree.js';

/** From words and `Long=Short` pairs. */
function spellings(text: string): ReadonlyMap<string, string> {
  const pairs = text
    .trim()
    .split(/\s+/)
    .map((entry) => entry.split('='));
  return new Map(pairs.map(([long = '', short = long]) => [long, short]));
}

export const CONDITIONS = spellings('True Key MyDir Cell Closest Got GotPower GotStuff');

export const ACTIONS = spellings(`
  Move Jump Turn Hit Protect Pick Throw Store Get Egg Explode Wait Rest Add Pop Wizz
  Kamikaze=Explode Power=Rest`);

export const ARGUMENTS = spellings(`
  ${[...DIRECTIONS, ...CATEGORIES, ...VARIABLES].join(' ')}
  North=N South=S East=E West=W Forward=F BackWard=B Backward=B Left=L Right=R Here=H
  Adversary=A Clue=C Danger=D Gate=G Icon=I Jumpable=J Killable=K Moveable=M Obstacle=O Pickable=P
  Team=T Util=U Void=V Qube=Q Xics=X Ygre=Y Zedd=Z PlayerT=@ PlayerA=#`);

/** Besides a letter or a number. */
export const KEYS = spellings(`
  SPACE ENTER FU FD FL FR _ LBP LBR MBP MBR RBP RBR WLU WLD
  LeftButtonPressed=LBP LeftButtonReleased=LBR MidButtonPressed=MBP MidButtonReleased=MBR
  RightButtonPressed=RBP RightButtonReleased=RBR RightButtonReleaded=RBR WheelUp=WLU WheelDown=WLD`);
