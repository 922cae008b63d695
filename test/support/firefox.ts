// Drives a stock Firefox by Marionette, its own WebDriver protocol. Playwright needs a patched or newer
// one, Debian 12 has no geckodriver, and Puppeteer would add 80 packages to every clone.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { until } from './cli.js';
import { folderWith } from './files.js';
import { hasCommand, testNeeding } from './tools.js';

// By Debian's name only. Ubuntu's `firefox` is a snap, which cannot read a profile in /tmp.
const PROGRAM = 'firefox-esr';
export const firefoxTest = testNeeding({ [PROGRAM]: hasCommand(PROGRAM) });

const PREFERENCES = {
  'marionette.port': 0,
  // It can look up no name, and so reaches none of its own services.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.connectivity-service.enabled': false,
};

/** Starts Firefox with no window. Gives a function that sends a WebDriver command, and one that ends it. */
export async function startFirefox() {
  const lines = Object.entries(PREFERENCES).map(([name, is]) => `user_pref("${name}", ${is});`);
  const profile = folderWith({ 'user.js': lines.join('\n') });
  const browser = spawn(PROGRAM, ['--headless', '--marionette', '--profile', profile], {
    env: { ...process.env, HOME: profile },
    stdio: 'ignore',
  });
  const ended = once(browser, 'exit');
  process.on('exit', () => browser.kill());
  const portFile = join(profile, 'MarionetteActivePort');
  const port = await until(() => existsSync(portFile) && Number(readFileSync(portFile, 'utf8')));
  const socket = connect(port, '127.0.0.1');
  const messages = messagesFrom(socket);

  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, 0, command, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  // Its greeting.
  await messages.next();
  await send('WebDriver:NewSession');
  return { send, quit: () => send('Marionette:Quit').then(() => ended) };
}

/** Each is its length in bytes, a colon, and JSON. Only one is ever on its way. */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(':') + 1;
    if (start === 0 || bytes.length < start + Number.parseInt(String(bytes), 10)) continue;
    yield JSON.parse(String(bytes.subarray(start)));
    bytes = Buffer.alloc(0);
  }
}
