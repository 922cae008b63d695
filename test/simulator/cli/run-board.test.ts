import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packageFile } from '../../../simulator/io/package-files.js';
import { testEachBoard } from '../../support/board.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';

const json = ({ stdout }) => JSON.parse(stdout);

testEachBoard(
  'a script ends as it does in the simulator, and so does the panel',
  async (t, model) => {
    const cwd = folderWith();
    const args = [
      'run',
      'ironman',
      '--script',
      packageFile('test/plays/ironman/screens.play'),
      '--json',
    ];
    const desk = await boostercade([...args, '--ticks', '3', '--screenshot', 'desk.png'], cwd);
    const onBoard = await boostercade(
      [...args, '--ticks', '3', '--screenshot', 'panel.png', '--board', `emulated:${model}`],
      cwd,
    );
    const { link, ...run } = json(onBoard);
    t.deepEqual(run, json(desk));
    t.deepEqual(readFileSync(join(cwd, 'panel.png')), readFileSync(join(cwd, 'desk.png')));
    t.deepEqual(Object.keys(link), [
      'baud',
      'frames',
      'framesShown',
      'bytesMean',
      'bytesP99',
      'overruns',
      'resyncs',
    ]);
    t.like(link, { baud: 115200, overruns: 0, resyncs: 0 });
    t.true(link.frames < run.ticks, 'pictures that did not change are not frames');
    t.true(link.framesShown > 0.9 * link.frames && link.framesShown <= link.frames);
  },
);

const LOGGER = `
  import { defineGame } from 'boostercade';
  export default defineGame('logger', (hal) => {
    const log = [];
    return {
      update: () => log.push(JSON.stringify([hal.joystick, hal.buttons, hal.pointer])),
      draw: (lcd) => lcd.drawPixel(log.length, 0, 15),
      inspect: () => ({ screen: 'log', log }),
    };
  });`;

const FIDGET = [
  ...[
    'tap s1',
    'wait 1',
    'tap s1',
    'hold s2',
    'stick up-left',
    'wait 1',
    'release s2',
    'tap s2',
    'wait 1',
  ],
  ...[
    'hold stick',
    'wait 2',
    'release stick',
    'hold stick',
    'pointer 5 6 down',
    'wait 1',
    'release stick',
  ],
  ...['press s1', 'press s1', 'stick center', 'pointer off', 'wait 1', 'hold s2', 'wait 1'],
];

testEachBoard(
  'each tick gets the input that the simulator gives it, at any rate',
  async (t, model) => {
    // Three times over, so that the quickest moves meet each delay that the adapter can add.
    const script = [...FIDGET, 'reset', ...FIDGET, 'wait 1', ...FIDGET, 'wait 1', ...FIDGET].join(
      '\n',
    );
    const cwd = folderWith({ 'game.js': LOGGER, 'a.play': script });
    const args = ['run', 'game.js', '--script', 'a.play', '--json'];
    const desk = json(await boostercade(args, cwd));
    for (const baud of ['115200', '500000']) {
      const onBoard = json(
        await boostercade([...args, '--board', `emulated:${model}`, '--baud', baud], cwd),
      );
      t.deepEqual(onBoard.state, desk.state);
      t.is(onBoard.link.baud, Number(baud));
    }
  },
);

test.serial('two runs give the same output, link and all, whatever is remembered', async (t) => {
  const remembered = readFileSync(packageFile('test/fixtures/boards/version-1/uno-85036313.json'));
  const folders = [folderWith(), folderWith({ 'boostercade/boards/uno.json': remembered })];
  const args = ['run', 'ironman', '--ticks', '30', '--board', 'Emulated:UNO', '--stick', 'flip-x'];
  const run = (cwd) => boostercade(args, cwd, { env: { XDG_DATA_HOME: cwd } });
  const [first, second] = [await run(folders[0]), await run(folders[1])];
  t.deepEqual(readdirSync(folders[0]), []);
  t.regex(
    first.stdout,
    /^ironman at tick 30, .*link at 115200 baud\n {2}frames shown +\d+ of \d+\n/s,
  );
  t.deepEqual(second, first);
});

test.serial(
  "the screenshot is the panel's own picture, and the stick options reach the game",
  async (t) => {
    const cwd = folderWith({ 'a.play': 'stick left\nwait 1' });
    const run = (...args) =>
      boostercade(
        ['run', 'selftest', '--script', 'a.play', '--json', '--board', 'emulated:uno', ...args],
        cwd,
      );
    const upright = json(await run('--screenshot', 'upright.png'));
    const turned = json(await run('--screenshot', 'turned.png', '--lcd-rotate', '180'));
    t.is(turned.frame, upright.frame);
    t.notDeepEqual(readFileSync(join(cwd, 'turned.png')), readFileSync(join(cwd, 'upright.png')));
    t.deepEqual(json(await run('--stick', 'Swap, flip-y')).state.stick, { x: 8192, y: 16383 });
  },
);

test.serial(
  'a failed expectation, a game that throws and a rate that it lacks leave no output',
  async (t) => {
    const cwd = folderWith({
      'a.play': 'wait 2\nexpect screen menu',
      'game.js': LOGGER.replace('update: () =>', 'update: () => log.length === 2 ? log.oops() :'),
    });
    for (const [args, message] of [
      [['ironman', '--script', 'a.play'], /^a\.play:2: at tick 2: wanted screen "menu"/],
      [['game.js', '--ticks', '5'], /^logger failed in update\(\) at tick 3: .*\n.*game\.js:6/],
      [
        ['ironman', '--baud', '300'],
        /^emulated:uno: the uno has no rate of 300 baud; use one of: 9600/,
      ],
    ]) {
      const result = await boostercade(
        ['run', ...args, '--board', 'emulated:uno', '--screenshot', 'a.png'],
        cwd,
      );
      t.like(result, { status: 1, stdout: '' });
      t.regex(result.stderr, message);
      t.false(existsSync(join(cwd, 'a.png')));
    }
  },
);

test.serial('bad board options are bad usage, each with its cure', async (t) => {
  for (const [args, message] of [
    ['run ironman --board emulated:unp', /did you mean "emulated:uno"/],
    ['run ironman --board emulated', /use one of: auto, emulated:msp432, emulated:uno/],
    ['run ironman --board uno', /auto for a real uno, or emulated:uno/],
    ['run ironman --board Nano', /auto for a real nano, or emulated:uno/],
    ['run ironman --baud 115200', /--baud is for a board; add --board auto/],
    ['run ironman --board emulated:uno --baud fast', /--baud must be a whole number/],
    ['run ironman --board emulated:uno --lcd-rotate 45', /one of 0, 90, 180, 270/],
    ['run ironman --board emulated:uno --lcd-offset 32,32', /a column and a row, one up to 4 and/],
    ['run ironman --board emulated:uno --stick flipx', /did you mean "flip-x"/],
    ['run ironman --board emulated:uno --stick normal,swap', /both normal and swap/],
    ['run ironman --board emulated:uno --forget-board', /never remembered/],
    ['play --mirror', /--mirror shows a board/],
  ]) {
    const { status, stderr } = await boostercade(args.split(' '));
    t.is(status, 2, args);
    t.regex(stderr, message);
  }
});
