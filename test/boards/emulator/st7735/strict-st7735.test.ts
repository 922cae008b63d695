import test from 'ava';
import { StrictSt7735 } from '../../../../boards/emulator/st7735/strict-st7735.js';

function wiredLcd() {
  const lcd = new StrictSt7735();
  const pins = { reset: true, chipSelect: false, dataCommand: true };
  const wire = {
    lcd,
    nowUs: 0,
    set: (levels, atUs = wire.nowUs) => lcd.setPins({ ...Object.assign(pins, levels) }, atUs),
    wait(us) {
      wire.nowUs += us;
    },
    reset(pulseUs = 10) {
      wire.set({ reset: false });
      wire.wait(pulseUs);
      wire.set({ reset: true });
    },
    send(command, ...data) {
      for (const [index, byte] of [command, ...data].entries()) {
        wire.set({ dataCommand: index > 0 });
        lcd.receive(byte, wire.nowUs, ++wire.nowUs);
      }
    },
  };
  return wire;
}

/** Each command, and how many parameters the datasheet gives it. */
const DRIVE = {
  GAMSET: [0x26, 1],
  FRMCTR1: [0xb1, 3],
  INVCTR: [0xb4, 1],
  PWCTR1: [0xc0, 3],
  PWCTR2: [0xc1, 1],
  PWCTR3: [0xc2, 2],
  VMCTR1: [0xc5, 1],
  GMCTRP1: [0xe0, 16],
  GMCTRN1: [0xe1, 16],
};

const STEPS = {
  reset: (wire) => wire.reset(),
  resetDelay: (wire) => wire.wait(120_000),
  sleepOut: (wire) => wire.send(0x11),
  sleepDelay: (wire) => wire.wait(120_000),
  ...Object.fromEntries(
    Object.entries(DRIVE).map(([name, [command, count]]) => [
      name,
      (wire) => wire.send(command, ...Array(count).fill(1)),
    ]),
  ),
  colourMode: (wire) => wire.send(0x3a, 0x05),
  orientation: (wire) => wire.send(0x36, 0xc8),
  columns: (wire) => wire.send(0x2a, 0, 2, 0, 3),
  rows: (wire) => wire.send(0x2b, 0, 3, 0, 4),
  pixels: (wire) => wire.send(0x2c, 0xf8, 0x00, 0x07, 0xe0, 0x00, 0x1f),
  displayOn: (wire) => wire.send(0x29),
};

function bringUp(changes = {}) {
  const wire = wiredLcd();
  for (const step of Object.values({ ...STEPS, ...changes })) step?.(wire);
  return wire;
}

const corner = ({ lcd }) => [0, 1, 128].map((at) => lcd.picture()[at]);

test('pixels fill the window row by row, from the top left of the panel at offset 2, 3', (t) => {
  t.deepEqual(corner(bringUp()), [0xf800, 0x07e0, 0x001f]);
});

test('memory that was never written is noise, and a display that is off is white', (t) => {
  t.true(new Set(bringUp().lcd.picture()).size > 1000);
  t.deepEqual([...new Set(bringUp({ displayOn: undefined }).lcd.picture())], [0xffff]);
});

test('without BGR red and blue change places, and INVON makes a negative', (t) => {
  t.deepEqual(
    corner(bringUp({ orientation: (w) => w.send(0x36, 0xc0) })),
    [0x001f, 0x07e0, 0xf800],
  );
  t.deepEqual(corner(bringUp({ invert: (w) => w.send(0x21) })), [0x07ff, 0xf81f, 0xffe0]);
});

test('it ignores what is sent while it is not selected', (t) => {
  const wire = bringUp();
  wire.set({ chipSelect: true });
  wire.send(0x2c, 0, 0);
  t.is(corner(wire)[0], 0xf800);
});

const wakeAgain = (reset) => (wire) => {
  for (const step of [reset, STEPS.resetDelay, STEPS.sleepOut, STEPS.sleepDelay]) step(wire);
  STEPS.displayOn(wire);
};

const MISTAKES = {
  ...Object.fromEntries(
    Object.keys(DRIVE).map((name) => [`no ${name}`, [{ [name]: undefined }, new RegExp(name)]]),
  ),
  'half a gamma table': [{ GMCTRP1: (w) => w.send(0xe0, 1, 2, 3) }, /0xe0 was cut short/],
  'a gamma that RST has undone': [{ extra: wakeAgain(STEPS.reset) }, /no gamma/],
  'a gamma that SWRESET has undone': [{ extra: wakeAgain((w) => w.send(0x01)) }, /no gamma/],
  'no reset': [{ reset: undefined }, /never reset/],
  'a reset pulse of 9 µs': [{ reset: (w) => w.reset(9) }, /under 10 µs/],
  'a byte during reset': [{ reset: (w) => w.set({ reset: false }) }, /held in reset/],
  '119 ms after reset': [{ resetDelay: (w) => w.wait(119_000) }, /120 ms/],
  '119 ms after SLPOUT': [{ sleepDelay: (w) => w.wait(119_000) }, /120 ms/],
  'no SLPOUT': [{ sleepOut: undefined }, /no SLPOUT/],
  'no COLMOD': [{ colourMode: undefined }, /no COLMOD/],
  '18-bit colour': [{ colourMode: (w) => w.send(0x3a, 0x06) }, /no COLMOD/],
  'half a window': [{ columns: (w) => w.send(0x2a, 0, 2) }, /cut short/],
  'a backward window': [{ rows: (w) => w.send(0x2b, 0, 4, 0, 3) }, /ends before/],
  'a spare parameter': [{ orientation: (w) => w.send(0x36, 0xc8, 0) }, /no command asked/],
  'half a pixel': [{ pixels: (w) => w.send(0x2c, 0xf8) }, /cut in half/],
  'an unknown command': [{ extra: (w) => w.send(0x77) }, /0x77/],
  'DC moved mid-byte': [{ extra: (w) => w.set({ dataCommand: true }, w.nowUs - 0.1) }, /DC moved/],
  'CS raised mid-byte': [{ extra: (w) => w.set({ chipSelect: true }, w.nowUs - 0.1) }, /CS rose/],
  'a 16 MHz clock': [{ extra: (w) => w.lcd.receive(0x13, w.nowUs, w.nowUs + 0.5) }, /15 MHz/],
};

for (const [mistake, [changes, message]] of Object.entries(MISTAKES)) {
  test(`it rejects ${mistake}`, (t) => {
    t.throws(() => bringUp(changes), { name: 'HardwareFault', message });
  });
}
