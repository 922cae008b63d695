import test from 'ava';
import { planPage } from '../../../simulator/window/page-plan.js';

const GAME = { strip: undefined, instruments: 'hidden', hasWorkbench: false };
const IMAGE = { strip: 'launchpad', instruments: 'if-room', hasWorkbench: false };
const CONTENTS = [
  GAME,
  IMAGE,
  { ...GAME, hasWorkbench: true },
  { ...IMAGE, hasWorkbench: true },
  { ...IMAGE, strip: 'uno', instruments: 'shown' },
];

function plan(widthPx, heightPx, { contents = GAME, ...space } = {}) {
  const mouse = { pixelRatio: 1, isTouch: false, isBare: false };
  const { board, ...rest } = planPage({ widthPx, heightPx, ...mouse, ...space }, contents);
  return { ...rest, ...board };
}

test('from 280 px up, the LCD is crisp, on the board, and at least half the shorter side', (t) => {
  // Each side of where one more scale is needed, at a ratio of 1.
  const sides = [256, 512, 768, 1024].flatMap((px) => [px + 1, px + 24, px + 256]).slice(1);
  for (let px = 280; px < 4000; px *= 1.17) sides.push(Math.round(px));
  const bad = [];
  for (const pixelRatio of [0.75, 1, 1.1, 1.25, 1.5, 2, 2.625, 3]) {
    for (const [at, width] of sides.entries()) {
      for (const [down, height] of sides.entries()) {
        const space = { pixelRatio, isTouch: (at + down) % 2 === 0, isBare: down % 3 === 0 };
        for (const contents of CONTENTS) {
          const { lcdPx, widthPx, heightPx } = plan(width, height, { ...space, contents });
          const scale = (lcdPx * pixelRatio) / 128;
          const isGood =
            Math.abs(scale - Math.round(scale)) < 1e-9 &&
            lcdPx >= Math.min(width, height) / 2 &&
            lcdPx <= Math.min(widthPx, heightPx) + 1e-3 &&
            widthPx <= width &&
            heightPx <= height;
          if (!isGood) bad.push({ width, height, ...space, contents, lcdPx });
        }
      }
    }
  }
  t.deepEqual(bad.slice(0, 3), []);
});

test('the controls go beside, below or over the LCD, as the space allows', (t) => {
  const phone = { pixelRatio: 3, isTouch: true };
  t.like(plan(802, 293, phone), { arrangement: 'beside', lcdPx: 256 });
  t.like(plan(390, 700, phone), { arrangement: 'below', lcdPx: 384 });
  t.like(plan(640, 360), { arrangement: 'beside', lcdPx: 256 });
  t.like(plan(512, 512), { arrangement: 'square', lcdPx: 384 });
  t.like(plan(280, 280), { arrangement: 'over', lcdPx: 256 });
  t.like(plan(280, 280, phone), { arrangement: 'square' }, 'it can be smaller and still crisp');
});

test('a frame, full screen and a touch screen have no desk, and give its room to the LCD', (t) => {
  t.like(plan(1040, 740), { finish: 'desk', lcdPx: 512 });
  t.like(plan(1040, 740, { isBare: true }), { finish: 'handheld', lcdPx: 640 });
  t.like(plan(1040, 740, { isTouch: true }), { finish: 'handheld', lcdPx: 640 });
});

test('instruments show by themselves only where they cost the game little', (t) => {
  const shown = { ...IMAGE, instruments: 'shown' };
  t.like(plan(1366, 740, { contents: IMAGE }), { dock: 'side', hasInstruments: true });
  t.like(plan(640, 360, { contents: IMAGE }), { dock: 'none', isStripUnder: true });
  t.like(plan(640, 360, { contents: shown }), { dock: 'side', isStripUnder: false });
  t.like(plan(280, 280, { contents: shown }), { dock: 'sheet', hasInstruments: true });
});

test("a laptop has room for an image's whole workbench", (t) => {
  const whole = { finish: 'desk', dock: 'two-columns', isTimelineUnder: true, lcdPx: 384 };
  t.like(plan(1280, 680, { contents: { ...IMAGE, hasWorkbench: true } }), whole);
});

test('a frame that is smaller still, or not yet shown, gets an LCD that fits it', (t) => {
  t.deepEqual([plan(200, 150).lcdPx, plan(100, 90).lcdPx, plan(0, 0).lcdPx], [128, 90, 0]);
});

test('common screens get at least these scales', (t) => {
  for (const [width, height, pixelRatio, leastScale, isTouch = false] of [
    [1040, 740, 1, 4],
    [1280, 600, 1.25, 4],
    [1111, 777, 1.5, 6],
    [640, 480, 1, 2],
    [390, 760, 3, 8, true],
    [800, 370, 2, 3, true],
  ]) {
    const { lcdPx } = plan(width, height, { pixelRatio, isTouch });
    t.true(Math.round((lcdPx * pixelRatio) / 128) >= leastScale, `${width}×${height}`);
  }
});
