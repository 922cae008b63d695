// Catch the fireflies, and reach the lantern. Run "npm start", change something, and save.

import * as kit from 'boostercade';
import beetleArt from './art/beetle.aseprite';
import foxArt from './art/fox.aseprite';
import level from './art/level.tmj';
import palette from './art/palette.gpl';

// A colour is a line of palette.gpl, from 0. Speeds are in pixels a tick, and a tick is 50 ms.
const COLOUR = { ink: 0, cream: 5, gold: 6, ice: 14 };
const [RUN_SPEED, JUMP_SPEED, FALL_SPEED, GRAVITY] = [2, 8, 6, 0.8];
const TITLE_STYLE = { align: 'center', scale: 2, outline: COLOUR.ink } as const;
const HELP = `Catch the fireflies, and reach the lantern. Land on beetles, not on thorns.\n
S2 or a press jumps. Hold it to go higher. Down drops through planks.`;
const THEME = new kit.Tune('E4 G A*2 C5 B4 G*2 A G E D E*3 R D E G*2 A C5 D*2 E D B4 G A*3 R', 300);
const WON = new kit.Tune('A4 C#5 E A*2 E A*4', 600);
const LOST = new kit.Tune('R*2 E4 D C B3 A*4', 400);
const [JUMP, CATCH] = [new kit.Tune('G5 C6', 1200), new kit.Tune('E6 A*2', 1200)];
const HURT = [{ hz: 150, ticks: 5, led: { red: true } }];

function newRound() {
  const map = new kit.TileMap(level);
  const state = { lives: 3, speedY: 0, way: 1, pose: 'idle', airTicks: 0, safeUntil: 0 };
  const fox = { ...map.object('fox'), ...state };
  const beetles = map.objects.flatMap((box) => (box.type === 'beetle' ? { ...box, way: -1 } : []));
  const camera = new kit.Camera({ follow: fox, within: map, slackX: 6, slackY: 24 });
  return { map, fox, beetles, camera, sparks: new kit.Particles(), ticks: 0, score: 0 };
}
type Round = ReturnType<typeof newRound>;

function moveFox({ map, fox }: Round, { stick, buttons: { s2, stick: press }, cues }: kit.Ui) {
  // A jump just after running off an edge still counts.
  if ((s2.pressed || press.pressed) && fox.airTicks < 3 && fox.speedY >= 0) {
    fox.speedY = -JUMP_SPEED;
    cues.play(JUMP);
  }
  const pull = fox.speedY < 0 && !s2.held && !press.held ? 2 * GRAVITY : GRAVITY;
  fox.speedY = Math.min(fox.speedY + pull, FALL_SPEED);
  const hit = map.move(fox, stick.x * RUN_SPEED, fox.speedY, { dropThrough: stick.y > 0 });
  if (hit.down || hit.up) fox.speedY = 0;
  fox.airTicks = hit.down ? 0 : fox.airTicks + 1;
  fox.way = stick.x || fox.way;
  fox.pose = hit.down ? (stick.x ? 'run' : 'idle') : fox.speedY < 0 ? 'jump' : 'fall';
}

function meetThings(round: Round, { cues }: kit.Ui) {
  const { map, fox, beetles, sparks } = round;
  const win = (points: number, { x, y }: kit.Box, colour: number) => {
    round.score += points;
    sparks.emit(x + 4, y + 4, { colours: [COLOUR.cream, colour], size: 2 });
    cues.play(CATCH);
  };
  for (const firefly of map.tilesIn(fox, 'firefly')) {
    map.setTile(firefly.column, firefly.row, undefined, firefly.layer);
    win(10, firefly, COLOUR.gold);
  }
  for (const beetle of beetles) {
    const hit = map.move(beetle, beetle.way / 2, 2);
    const ahead = { ...beetle, x: beetle.x + beetle.way * beetle.width };
    if (hit.left || hit.right || (hit.down && !map.move(ahead, 0, 1).down)) beetle.way *= -1;
  }
  const met = beetles.find((beetle) => kit.boxesOverlap(fox, beetle));
  if (met && fox.speedY > 0) {
    beetles.splice(beetles.indexOf(met), 1);
    fox.speedY = -JUMP_SPEED;
    win(25, met, COLOUR.ice);
  } else if ((met || map.tilesIn(fox, 'thorns').length > 0) && round.ticks >= fox.safeUntil) {
    fox.lives--;
    Object.assign(fox, { speedY: -JUMP_SPEED, safeUntil: round.ticks + 30 });
    round.camera.shake(2, 4);
    cues.play(HURT);
  }
}

function drawWorld(lcd: kit.Lcd, { map, fox, beetles, camera, sparks, ticks }: Round) {
  const world = camera.view(lcd);
  const stand = (sprite: kit.Sprite, { x, y, width, height, way }: kit.Box & { way: number }) => {
    const [left, top] = [x + (width - sprite.width) / 2, y + height - sprite.height];
    world.drawSprite(way < 0 ? sprite.flipX() : sprite, left, top);
  };
  map.draw(world, ticks);
  for (const beetle of beetles) stand(beetleArt.get('walk').frameAt(ticks), beetle);
  const isBlinking = ticks < fox.safeUntil && (fox.safeUntil - ticks) % 4 === 1;
  if (!isBlinking) stand(foxArt.get(fox.pose).frameAt(ticks), fox);
  sparks.draw(world);
}

export default kit.defineGame('my-game', (hal) => {
  // Keep all that changes in here. Then any run can be replayed.
  const ui = new kit.Ui(hal, kit.themeFor(palette));
  const music = new kit.Music(hal);
  const scores = new kit.HighScores(hal.storage, 5);
  const game: kit.Screen = { name: 'game', update: play, draw: drawGame };
  let round = newRound();
  const screens = new kit.Screens(title());

  function title(): kit.Screen {
    round = newRound();
    music.play(THEME);
    const pages = [{ heading: 'HOW TO PLAY', text: HELP }];
    const choices = [
      { label: 'Play', open: () => game },
      { label: 'How to play', open: () => kit.pagesScreen(ui, { pages, back: title }) },
      { label: 'High scores', open: () => kit.scoresScreen(ui, scores, title) },
    ];
    const draw = (lcd: kit.Lcd) => {
      drawWorld(lcd, round);
      kit.drawText(lcd, 'FIREFLY\nFOX', 44, 14, COLOUR.gold, TITLE_STYLE);
    };
    return kit.menuScreen(ui, { name: 'title', choices, draw });
  }

  function play(): kit.Screen | undefined {
    if (ui.buttons.s1.pressed) return kit.pauseScreen(ui, game, [{ label: 'Quit', open: title }]);
    round.ticks++;
    moveFox(round, ui);
    meetThings(round, ui);
    round.camera.update();
    round.sparks.update();
    const hasWon = kit.boxesOverlap(round.fox, round.map.object('goal'));
    if (!hasWon && round.fox.lives > 0 && round.fox.y < round.map.height) return undefined;
    if (hasWon) round.score += 50 * round.fox.lives;
    music.play(hasWon ? WON : LOST, { loop: false });
    const [name, heading] = hasWon ? ['won', 'HOME AT LAST!'] : ['game-over', 'GAME OVER'];
    const choices = [{ label: 'OK', open: () => kit.scoresScreen(ui, scores, title, round.score) }];
    return kit.menuScreen(ui, { name, heading, choices, draw: drawGame, delayTicks: 10 });
  }

  function drawGame(lcd: kit.Lcd) {
    drawWorld(lcd, round);
    const heart = round.map.tile('heart').frameAt(0);
    for (let life = 0; life < round.fox.lives; life++) lcd.drawSprite(heart, 3 + 8 * life, 2);
    kit.drawText(lcd, round.score, 125, 2, COLOUR.cream, { align: 'right', outline: COLOUR.ink });
  }

  return {
    update() {
      ui.update(screens);
      music.isPaused = screens.current.name === 'pause';
      music.update();
    },
    draw(lcd) {
      lcd.setPalette(palette);
      screens.draw(lcd);
    },
    // What tests and the workbench can see.
    inspect: () => ({ screen: screens.current.name, score: round.score, fox: round.fox }),
  };
});
