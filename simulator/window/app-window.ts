import { type ChildProcess, spawn } from 'node:child_process';
import { makeTemporaryFolder, removeTemporaryFolder } from '../io/temporary-folder.js';
import { defaultBrowserCommand } from './find-browser.js';

const QUIT_WAIT_MS = 3000;

/** Each has room for the LCD at four times its size. An image's is wider, for its instruments and panels. */
const SIZES = { game: '1040,780', image: '1366,760' };

const FLAGS = [
  '--autoplay-policy=no-user-gesture-required',
  // A new profile would otherwise greet the player, ask for the keyring and go online.
  '--no-first-run',
  '--no-default-browser-check',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-features=Translate',
];

/** A Chromium window with no tabs or address bar. */
export class AppWindow {
  /** Settles when the browser has gone: true if it ended well, false if it failed or never started. */
  readonly exited: Promise<boolean>;
  // Its own profile makes it its own process, which can be closed without touching the user's tabs.
  private readonly profile = makeTemporaryFolder();
  private readonly browser: ChildProcess;
  private readonly allProcessesGone: Promise<unknown>;

  constructor(program: string, url: string, isImage: boolean) {
    // Chromium refuses to start as root with its sandbox on; everyone else keeps the protection.
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const size = `--window-size=${isImage ? SIZES.image : SIZES.game}`;
    const flags = [`--app=${url}`, `--user-data-dir=${this.profile}`, size, ...FLAGS, ...asRoot];
    // The browser's own children outlive it and go on writing to the profile. They inherit this
    // pipe, so it closes only when the last of them has gone.
    this.browser = spawn(program, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
    this.browser.stderr?.resume();
    this.allProcessesGone = new Promise((resolve) => this.browser.on('close', resolve));
    this.exited = new Promise((resolve) => {
      this.browser.on('error', () => resolve(false));
      this.browser.on('exit', (code) => resolve(code === 0));
    });
  }

  async close(): Promise<void> {
    this.browser.kill();
    const lastResort = setTimeout(() => {
      this.browser.kill('SIGKILL');
      this.browser.stderr?.destroy();
    }, QUIT_WAIT_MS);
    await this.allProcessesGone;
    clearTimeout(lastResort);
    removeTemporaryFolder(this.profile);
  }
}

/** Asks the desktop to open the URL. `onFailure` is called if it says that it cannot. */
export function openInDefaultBrowser(url: string, onFailure: () => void): void {
  const [program, ...flags] = defaultBrowserCommand();
  // Detached, or Ctrl-C here would also close a browser that this happened to start.
  spawn(program, [...flags, url], { stdio: 'ignore', detached: true })
    .on('error', onFailure)
    .on('exit', (code) => code !== 0 && onFailure())
    .unref();
}
