import { execFileSync } from 'node:child_process';
import { bootProgram, runToEnd, testsOfProgram } from '../../../support/firmware.js';
import { imageFixture } from '../../../support/images.js';
import { hasCommand, testNeeding } from '../../../support/tools.js';

const check = testsOfProgram('exceptions', undefined, { isWarned: true });
const checkThreads = testsOfProgram('threads');
const qemuTest = testNeeding({ 'qemu-system-arm': hasCommand('qemu-system-arm') });

const QEMU = [
  ...[
    '-M',
    'mps2-an386',
    '-display',
    'none',
    '-serial',
    'none',
    '-monitor',
    'none',
    '-nic',
    'none',
  ],
  ...['-chardev', 'stdio,id=out', '-semihosting-config', 'enable=on,target=native,chardev=out'],
  // By the host's clock, SysTick would fire again whenever a busy computer stalled QEMU.
  ...['-icount', 'shift=0,sleep=off'],
];

qemuTest("nesting, stacking and every fault print what they do on QEMU's Cortex-M4", (t) => {
  for (const image of ['exceptions-O0', 'exceptions-O2']) {
    const options = { encoding: 'utf8', stdio: 'pipe', timeout: 60_000 };
    const theirs = execFileSync(
      'qemu-system-arm',
      [...QEMU, '-kernel', imageFixture(`${image}.elf`)],
      options,
    );
    t.true(theirs.split('(').length > 300, 'hundreds of exceptions were taken');
    t.is(runToEnd(bootProgram(image)).serial, theirs);
  }
});

check('a frame is aligned to 8 bytes, on whichever stack is in use', (t, { serial }) => {
  for (const [xpsr, excReturn] of [
    ['a90a0000', 'fffffff9'],
    ['a90a0200', 'fffffffd'],
  ]) {
    t.true(
      serial.includes(
        `frame 1 2 3 4 c xpsr ${xpsr} return ${excReturn} aligned 1 control 0\nresult 42, sp moved 0`,
      ),
    );
  }
});

check('FPU registers are stacked only once the handler uses one', (t, { serial }) => {
  t.regex(serial, /fpccr c0000009 then c0000000 .* stacked 111 fff 20400010 at 32\nkept 111 fff/);
  t.regex(serial, /return ffffffe9 lazy 1\nkept 111 fff 20400010 lazy 0/);
});

check('a fault goes to HardFault until its own handler is enabled', (t, { serial }) => {
  const reads = serial.split('\n').filter((line) => line.startsWith('read:'));
  t.regex(reads[0], /exception 3 cfsr 8200 hfsr 40000000 pc 0 .* bfar 30000004/);
  t.regex(reads[1], /exception 5 cfsr 8200 hfsr 0 pc 0 .* bfar 30000004/);
});

checkThreads(
  'threads keep their own FPU registers through thousands of switches',
  (t, { serial }) => {
    t.regex(serial, /^sums 5000 10000 15000$/m);
    t.true(Number(/switches (\d+)/.exec(serial)[1]) > 3000);
  },
);

checkThreads(
  'an interrupt can split count++, as on the chip, but not LDREX and STREX',
  (t, { serial }) => {
    t.regex(serial, /^careful 60000$/m);
    t.true(Number(/careless (\d+)/.exec(serial)[1]) < 60_000);
  },
);
