import { once } from 'node:events';
import { errorCode, InputError, messageOf } from '../../hal/input-error.js';
import { AppWindow, openInDefaultBrowser } from './app-window.js';
import { findChromium, hasDisplay } from './find-browser.js';
import { type WindowHost, WindowServer } from './server.js';

const DEFAULT_PORT = 4320;

/** A page that is gone for longer than this was closed, not reloaded. */
const RELOAD_GRACE_MS = 2000;

export interface SessionOptions extends Omit<WindowHost, 'pageOpened' | 'pageClosed'> {
  /** Must be free if given. Otherwise the default is tried, and then any. */
  readonly port: number | undefined;
  readonly shouldOpen: boolean;
  /** Aborted to end the session, and by the session when its window is closed. */
  readonly stopping: AbortController;
  readonly say: (message: string) => void;
}

/** One sitting at the window, from starting the server until the window closes or it is stopped. */
export class WindowSession {
  readonly server: WindowServer;
  private appWindow: AppWindow | undefined;
  private hasSeenPage = false;
  private graceTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: SessionOptions) {
    this.server = new WindowServer({
      ...options,
      pageOpened: () => this.pageOpened(),
      pageClosed: () => this.pageClosed(),
    });
  }

  async run(): Promise<void> {
    const { welcome, shouldOpen, stopping, say } = this.options;
    const url = await this.listen();
    say(`Playing ${welcome().gameName} at ${url}`);
    if (!shouldOpen) say('Open that address in a browser.');
    else if (!hasDisplay()) say('There is no display here, so open that address in a browser.');
    else this.openWindow(url);
    say('Close the window or press Ctrl-C to stop.');

    if (!this.isStopping) await once(stopping.signal, 'abort');
    clearTimeout(this.graceTimer);
    await this.server.close();
    await this.appWindow?.close();
  }

  private get isStopping(): boolean {
    return this.options.stopping.signal.aborted;
  }

  private pageOpened(): void {
    this.hasSeenPage = true;
    clearTimeout(this.graceTimer);
    this.graceTimer = undefined;
  }

  private pageClosed(): void {
    if (this.isStopping) return;
    this.graceTimer ??= setTimeout(() => this.options.stopping.abort(), RELOAD_GRACE_MS);
  }

  private async listen(): Promise<string> {
    const { port } = this.options;
    try {
      return await this.server.listen(port ?? DEFAULT_PORT);
    } catch (error) {
      if (port === undefined) return this.server.listen(0);
      const problem =
        errorCode(error) === 'EADDRINUSE' ? 'is in use' : `is refused (${messageOf(error)})`;
      throw new InputError(`port ${port} ${problem}; choose another, or leave out --http-port`);
    }
  }

  private openWindow(url: string): void {
    const useDefaultBrowser = (): void =>
      openInDefaultBrowser(url, () =>
        this.options.say('No browser started, so open that address in one.'),
      );
    const chromium = findChromium();
    if (chromium === undefined) {
      useDefaultBrowser();
      return;
    }
    this.appWindow = new AppWindow(chromium, url);
    // A good exit means nothing here: some launchers exit at once and leave the window running.
    // It is the page going away that ends the session.
    void this.appWindow.exited.then((endedWell) => {
      if (!endedWell && !this.hasSeenPage && !this.isStopping) useDefaultBrowser();
    });
  }
}
