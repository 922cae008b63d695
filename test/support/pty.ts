import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { noise, startRig } from './board.js';
import { until } from './cli.js';
import { folderWith } from './files.js';
import { hasCommand } from './tools.js';

export const hasSocat = hasCommand('socat');

/** A real pseudo-terminal at `folder/port`, whose far end is socat's stdin and stdout. */
export async function openPty(t, folder = folderWith()) {
  const socat = spawn('socat', ['pty,raw,echo=0,link=port', 'stdio'], { cwd: folder });
  const gone = once(socat, 'close');
  socat.stdin.on('error', () => {});
  const remove = () => {
    socat.kill();
    return gone;
  };
  t.teardown(remove);
  const path = join(folder, 'port');
  await until(() => existsSync(path));
  return { path, folder, socat, remove };
}

/** Until its code has been compiled, an emulator is so slow that a busy host would think it lost. */
async function warmedUp(model) {
  const rig = await startRig(model, noise(8));
  await rig.runTicks(5);
  await rig.stop();
  await rig.emulation.runFor(500);
  return rig.board;
}

/** An emulated board on a pseudo-terminal, running in real time. */
export async function plugIn(t, model, folder) {
  const board = await warmedUp(model);
  const pty = await openPty(t, folder);
  pty.socat.stdout.on('data', (bytes) => board.cable.sendToBoard(bytes, board.nowUs));
  board.cable.hostBaud = 115200;
  let lastMs = performance.now();
  const timer = setInterval(() => {
    // A busy machine slows the board down, and does not make it jump.
    const elapsedMs = Math.min(performance.now() - lastMs, 20);
    lastMs = performance.now();
    board.run(board.nowUs + elapsedMs * 1000);
    // A pseudo-terminal has no rate, so the host is taken to be at the board's.
    board.cable.hostBaud = board.chip.baud || 115200;
    pty.socat.stdin.write(board.cable.takeAtHost(board.nowUs));
  }, 2);
  const unplug = () => {
    clearInterval(timer);
    return pty.remove();
  };
  t.teardown(unplug);
  return { ...pty, board, unplug };
}

/** A PATH that has only these shell scripts. */
export function pathWith(scripts) {
  const entries = Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  const folder = folderWith(Object.fromEntries(entries));
  for (const [name] of entries) chmodSync(join(folder, name), 0o755);
  return { PATH: folder };
}

/** A udevadm that lists these devices, each as [path, vendor:product, interface, serial number]. */
export function udevadmListing(...devices) {
  const lines = devices.flatMap(([path, usbId, number = '00', serial], index) => [
    `P: /devices/${index}`,
    `N: ttyACM${index}`,
    `E: DEVNAME=${path}`,
    `E: ID_VENDOR_ID=${usbId.slice(0, 4)}`,
    `E: ID_MODEL_ID=${usbId.slice(5)}`,
    ...(serial ? [`E: ID_SERIAL_SHORT=${serial}`] : []),
    `E: DEVLINKS=/dev/serial/by-id/usb-board-if${number}`,
  ]);
  return `printf '%s\\n' ${lines.map((line) => `'${line}'`).join(' ')}`;
}
