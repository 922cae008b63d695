// Mistakes that students make, planted one at a time in a solution of the Ironman assignment.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../simulator/io/package-files.js';
import { writeAtomically } from '../../simulator/io/write-file.js';

export const RUBRIC = packageFile('firmware/templates/ironman/rubric');

/** The one check that it must fail, and the edit that makes it. */
type Mistake = readonly [check: string, right: string, wrong: string];

const CURSOR = 'cursor = (cursor + stick.flickY + rows) % rows;';
const KEEP_SCORE = '[...highScores, round.score].sort((a, b) => b - a).slice(0, SCORES_KEPT)';
const LEAVE_PAUSE = "goTo(cursor === 0 ? 'game' : 'menu');";

export const MISTAKES = {
  'blank-intro': [
    'Intro: a title shows',
    'lcd.clear(COLOUR.navy);\n',
    "lcd.clear(COLOUR.navy); if (screen === 'intro') return;",
  ],
  'short-intro': ['Intro: it lasts 3 s', 'INTRO_TICKS = 60', 'INTRO_TICKS = 40'],
  'long-intro': ['Intro: it lasts 3 s', 'INTRO_TICKS = 60', 'INTRO_TICKS = 70'],
  'intro-waits': ['Intro: it lasts 3 s', 'ticksOnScreen >= INTRO_TICKS', 'buttons.stick.pressed'],
  misspelt: [
    'Menu: it lists its three rows',
    "'HOW TO PLAY', 'SCORE HISTORY']",
    "'HOW TO PLAY', 'SCORES']",
  ],
  'no-arrow': [
    'Menu: an arrow marks the selected row',
    'if (row === selected) lcd.drawSprite(arrow, 19, y);',
    '',
  ],
  'second-row': ['Menu: the arrow starts on the top row', '    cursor = 0;\n', '    cursor = 1;\n'],
  'upside-down': ['Menu: a bend moves the arrow one row', '+ stick.flickY', '- stick.flickY'],
  'auto-repeat': ['Menu: holding the stick moves it only once', '+ stick.flickY', '+ stick.y'],
  'slow-repeat': [
    'Menu: holding the stick moves it only once',
    CURSOR,
    'if (stick.flickY) ticksOnScreen = 0; if (ticksOnScreen % 10 === 0) cursor = (cursor + stick.y + rows) % rows;',
  ],
  'no-wrap': [
    'Menu: the arrow wraps',
    CURSOR,
    'cursor = Math.min(Math.max(cursor + stick.flickY, 0), rows - 1);',
  ],
  'half-wrap': [
    'Menu: the arrow wraps',
    CURSOR,
    'cursor = Math.max(cursor + stick.flickY, 0) % rows;',
  ],
  'pages-swapped': [
    'Menu: pressing the stick opens the row',
    "cursor === 1 ? 'instructions' : 'scores'",
    "cursor === 1 ? 'scores' : 'instructions'",
  ],
  'row-kept': [
    'Menu: the arrow starts on the top row',
    LEAVE_PAUSE,
    `{ const row = cursor; ${LEAVE_PAUSE} cursor = row; }`,
  ],
  'any-button': [
    'Instructions: S1 goes back',
    "if (buttons.s1.pressed) goTo('menu');",
    "if (buttons.s1.pressed || (screen !== 'scores' && buttons.s2.pressed)) goTo('menu');",
  ],
  'no-help': ['Instructions: they explain the game', 'HELP.forEach(', '[].forEach('],
  'help-needs-s2': [
    'Instructions: S1 goes back',
    "if (buttons.s1.pressed) goTo('menu');",
    "if ((screen === 'scores' ? buttons.s1 : buttons.s2).pressed) goTo('menu');",
  ],
  'scores-need-s2': [
    'Scores: the page shows, and S1 goes back',
    "if (buttons.s1.pressed) goTo('menu');",
    "if ((screen === 'scores' ? buttons.s2 : buttons.s1).pressed) goTo('menu');",
  ],
  'lowest-first': [
    'Scores: the top three, highest first',
    'highScores.forEach(',
    'highScores.toReversed().forEach(',
  ],
  'sorted-as-text': [
    'Scores: the top three, highest first',
    '.sort((a, b) => b - a)',
    '.sort().reverse()',
  ],
  'no-ties': [
    'Scores: the top three, highest first',
    '[...highScores, round.score]',
    '[...new Set([...highScores, round.score])]',
  ],
  'two-scores': ['Scores: the top three, highest first', 'SCORES_KEPT = 3', 'SCORES_KEPT = 2'],
  'too-high': ['Game: Ironman stays at the foot of the road', 'PLAYER_Y = 112', 'PLAYER_Y = 104'],
  mirrored: [
    'Game: the stick moves him left and right',
    'playerX += stick.x',
    'playerX -= stick.x',
  ],
  'too-fast': ['Game: he moves 1 px a tick', 'PLAYER_SPEED = 1', 'PLAYER_SPEED = 2'],
  'fast-to-left': [
    'Game: he moves 1 px a tick',
    'stick.x * PLAYER_SPEED',
    'stick.x < 0 ? -2 : stick.x',
  ],
  'no-sides': [
    'Game: he stops at the sides of the road',
    'Math.min(Math.max(round.playerX, ROAD_LEFT), PLAYER_MAX_X)',
    'round.playerX',
  ],
  'one-too-far': [
    'Game: he stops at the sides of the road',
    'ROAD_LEFT), PLAYER_MAX_X)',
    'ROAD_LEFT), PLAYER_MAX_X + 1)',
  ],
  'start-low': [
    'Game: obstacles appear at the top',
    'OBSTACLE_START_Y = 0',
    'OBSTACLE_START_Y = 20',
  ],
  'slide-in': [
    'Game: obstacles appear at the top',
    'OBSTACLE_START_Y = 0',
    'OBSTACLE_START_Y = -16',
  ],
  'in-steps': [
    'Game: obstacles come at random places on the road',
    'random.int(ROAD_LEFT, OBSTACLE_MAX_X)',
    'ROAD_LEFT + ((Math.floor(round.ticks / 66) * 7) % 33)',
  ],
  'off-lcd': [
    'Game: obstacles come at random places on the road',
    'random.int(ROAD_LEFT, OBSTACLE_MAX_X)',
    'random.int(-8, OBSTACLE_MAX_X)',
  ],
  'one-lane': [
    'Game: obstacles come at random places on the road',
    'random.int(ROAD_LEFT, OBSTACLE_MAX_X)',
    'ROAD_LEFT + 5',
  ],
  'off-road': [
    'Game: obstacles come at random places on the road',
    'random.int(ROAD_LEFT, OBSTACLE_MAX_X)',
    'random.int(ROAD_LEFT, ROAD_LEFT + ROAD_WIDTH)',
  ],
  'fall-fast': ['Game: obstacles fall 1 px a tick', 'OBSTACLE_SPEED = 1', 'OBSTACLE_SPEED = 2'],
  'top-to-top': [
    'Game: obstacles are 50 px apart',
    'const SPAWN_TICKS = 66',
    'const SPAWN_TICKS = 50',
  ],
  'head-on-only': [
    'Game: a crash ends the round',
    'return spritesTouch(',
    'return Math.abs(x - round.playerX) < 3 && spritesTouch(',
  ],
  'no-side-hit': [
    'Game: a crash ends the round',
    'return spritesTouch(',
    'return y < PLAYER_Y - 4 && spritesTouch(',
  ],
  'double-points': [
    'Game: each dodge scores 1',
    '+= round.obstacles.length - remaining.length',
    '+= 2 * (round.obstacles.length - remaining.length)',
  ],
  'early-point': [
    'Game: the point comes as the obstacle leaves',
    'round.score += round.obstacles.length - remaining.length;',
    'round.score += round.obstacles.filter(({ y }) => y === 118).length;',
  ],
  'no-best': ['Game: the best score shows', 'highScores[0] ?? 0', '0'],
  'live-best': [
    'Game: the best score shows',
    'highScores[0] ?? 0',
    'Math.max(highScores[0] ?? 0, round.score)',
  ],
  'quit-runs-on': [
    'Game: a new round starts afresh',
    '    round = newRound();\n',
    '    round = { ...newRound(), score: round.obstacles.some(touchesPlayer) ? 0 : round.score };\n',
  ],
  'score-runs-on': [
    'Game: a new round starts afresh',
    '    round = newRound();\n',
    '    round = { ...newRound(), score: round.score };\n',
  ],
  'pause-on-s2': [
    'Pause: S1 wipes the road, and shows its menu',
    "if (buttons.s1.pressed) goTo('pause');",
    "if (buttons.s2.pressed) goTo('pause');",
  ],
  'road-shows': [
    'Pause: S1 wipes the road, and shows its menu',
    "drawHeading(lcd, 'PAUSED');",
    'drawRound(lcd);',
  ],
  'continue-restarts': [
    'Pause: "Continue" goes on from the same place',
    LEAVE_PAUSE,
    "cursor === 0 ? startRound() : goTo('menu');",
  ],
  'falls-in-pause': [
    'Pause: "Continue" goes on from the same place',
    'moveCursor(PAUSE_ROWS.length);',
    'moveCursor(PAUSE_ROWS.length); for (const each of round.obstacles) each.y++;',
  ],
  'timer-in-pause': [
    'Pause: "Continue" goes on from the same place',
    'moveCursor(PAUSE_ROWS.length);',
    'moveCursor(PAUSE_ROWS.length); round.spawnIn--;',
  ],
  'timer-restarts': [
    'Pause: "Continue" goes on from the same place',
    'moveCursor(PAUSE_ROWS.length);',
    'moveCursor(PAUSE_ROWS.length); round.spawnIn = SPAWN_TICKS;',
  ],
  'quit-to-intro': [
    'Pause: "Menu" goes to the menu',
    LEAVE_PAUSE,
    "goTo(cursor === 0 ? 'game' : 'intro');",
  ],
  'quit-keeps-score': [
    'Pause: a round that is left records no score',
    LEAVE_PAUSE,
    `{ if (cursor === 1) highScores = ${KEEP_SCORE}; ${LEAVE_PAUSE} }`,
  ],
  'shows-best': [
    'Game over: it shows the final score',
    'drawNumber(lcd, round.score, MIDDLE, 70)',
    'drawNumber(lcd, highScores[0], MIDDLE, 70)',
  ],
  'no-words': ['Game over: it shows the final score', "'GAME OVER'", "'OUCH'"],
  'short-game-over': ['Game over: it lasts 3 s', 'GAME_OVER_TICKS = 60', 'GAME_OVER_TICKS = 40'],
  'game-over-waits': [
    'Game over: it lasts 3 s',
    'ticksOnScreen >= GAME_OVER_TICKS',
    'buttons.s1.pressed',
  ],
} as const satisfies Record<string, Mistake>;

export type MistakeName = keyof typeof MISTAKES;

/** Writes the solution to a folder as a student would hand it in, with these mistakes. */
export function handIn(folder: string, mistakes: readonly MistakeName[] = []): string {
  let source = readFileSync(packageFile('test/fixtures/assignment/game.ts'), 'utf8');
  for (const [, right, wrong] of mistakes.map((name) => MISTAKES[name])) {
    if (!source.includes(right)) throw new Error(`the solution has no "${right}" to spoil`);
    source = source.replace(right, wrong);
  }
  writeAtomically(join(folder, 'game.ts'), source);
  cpSync(join(RUBRIC, '../sprites'), join(folder, 'sprites'), { recursive: true });
  return folder;
}

interface Marks {
  readonly submissions: readonly {
    readonly checks: readonly { readonly name: string; readonly reason: string | null }[];
  }[];
}

/** From the output of `grade --json`: for each submission, its failed checks and their reasons. */
export function lossesIn(json: string): Record<string, string>[] {
  return (JSON.parse(json) as Marks).submissions.map(({ checks }) =>
    Object.fromEntries(
      checks.flatMap(({ name, reason }) => (reason === null ? [] : [[name, reason]])),
    ),
  );
}
