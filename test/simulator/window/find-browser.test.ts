import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import test from 'ava';
import { findChromium, hasDisplay } from '../../../simulator/window/find-browser.js';
import { folderWith } from '../../support/files.js';

test('a browser is found where each system keeps it, unless CHROME_PATH names one', (t) => {
  const programs = [
    'bin/brave-browser',
    'mine',
    'Microsoft/Edge/Application/msedge.exe',
    'bin/chromium/is-a-folder',
  ];
  const folder = folderWith(Object.fromEntries(programs.map((name) => [name, ''])));
  const [brave, mine, edge] = programs.map((name) => join(folder, name));
  for (const program of [brave, mine, edge]) chmodSync(program, 0o755);
  const PATH = [folder, join(folder, 'bin')].join(delimiter);

  t.is(findChromium({ PATH }, 'linux'), brave);
  t.is(findChromium({ PATH, CHROME_PATH: mine }, 'linux'), mine);
  t.is(findChromium({ PROGRAMFILES: folder }, 'win32'), edge);
  t.is(findChromium({ PATH: folder }, 'linux'), undefined);
});

for (const [name, onLinux, onWindows] of [
  ['Chromium', 'chromium', 'Chromium/Application/chrome.exe'],
  ['Chrome', 'google-chrome', 'Google/Chrome/Application/chrome.exe'],
  ['Edge', 'microsoft-edge', 'Microsoft/Edge/Application/msedge.exe'],
  ['Brave', 'brave-browser', 'BraveSoftware/Brave-Browser/Application/brave.exe'],
  ['Vivaldi', 'vivaldi', 'Vivaldi/Application/vivaldi.exe'],
]) {
  for (const [platform, variable, program] of [
    ['linux', 'PATH', onLinux],
    ['win32', 'LOCALAPPDATA', onWindows],
  ] as const) {
    test(`${name} is found on ${platform} when it is the only browser`, (t) => {
      const folder = folderWith({ [program]: '' });
      chmodSync(join(folder, program), 0o755);
      t.is(findChromium({ [variable]: folder }, platform), join(folder, program));
    });
  }
}

test('there is a display under X, under Wayland, and at the desk of a Mac', (t) => {
  t.true(
    hasDisplay({ DISPLAY: ':0' }, 'linux') &&
      hasDisplay({ WAYLAND_DISPLAY: 'w' }, 'linux') &&
      hasDisplay({}, 'darwin'),
  );
  t.false(hasDisplay({}, 'linux') || hasDisplay({ SSH_CONNECTION: 'x' }, 'darwin'));
});
