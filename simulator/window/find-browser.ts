import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const UNIX_COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
  'vivaldi',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser', 'Vivaldi'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
  'Chromium/Application/chrome.exe',
  'Vivaldi/Application/vivaldi.exe',
];

export function hasDisplay(env = process.env, platform = process.platform): boolean {
  if (platform === 'win32' || platform === 'darwin') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/**
 * A Chromium-family browser: the one that CHROME_PATH names, or else the first installed.
 *
 * chrome-launcher and @puppeteer/browsers find no Edge, Brave or Vivaldi. locate-app and
 * @httptoolkit/browser-launcher find no Vivaldi.
 */
export function findChromium(env = process.env, platform = process.platform): string | undefined {
  return [env.CHROME_PATH ?? '', ...usualPlaces(env, platform)].find(isProgram);
}

/** The command that opens a URL, added as its last argument, in the default browser. */
export function defaultBrowserCommand(platform = process.platform): [string, ...string[]] {
  if (platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return [platform === 'darwin' ? 'open' : 'xdg-open'];
}

function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') {
    const programs = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
    return combine(['/Applications', env.HOME && join(env.HOME, 'Applications')], programs);
  }
  if (platform === 'win32') {
    return combine(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      WINDOWS_PROGRAMS,
    );
  }
  return combine(env.PATH?.split(delimiter) ?? [], UNIX_COMMANDS);
}

function combine(folders: readonly (string | undefined)[], programs: readonly string[]): string[] {
  return programs.flatMap((program) =>
    folders.flatMap((folder) => (folder ? join(folder, program) : [])),
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
