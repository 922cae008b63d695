import { errorCode } from '../../host/file-errors.js';
import { abridge, InputError, messageOf, type Warn } from '../../host/input-error.js';
import type { SaveFile } from '../save-file.js';
import { AppWindow, openInDefaultBrowser } from './app-window.js';
import { findChromium, hasDisplay } from './find-browser.js';
import type { Report, Welcome } from './messages.js';
import type { RecordingFile } from './recording-file.js';
import { type WindowHost, WindowServer } from './server.js';

const DEFAULT_PORT = 4320;

/** A page that is gone for longer than this was closed, not reloaded. */
const RELOAD_GRACE_MS = 2000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MAX_FAULT_LENGTH = 300;

export interface SessionOptions {
  readonly gameName: string;
  readonly files: ReadonlyMap<string, string>;
  readonly seed: number | undefined;
  /** Must be free if given. Otherwise the default is tried, and then any. */
  readonly port: number | undefined;
  readonly shouldOpen: boolean;
  readonly saveFile: SaveFile;
  readonly recording: RecordingFile | undefined;
  readonly say: (message: string) => void;
  readonly warn: Warn;
}

/** One sitting at the window, from starting the server until the window closes or Ctrl-C. */
export class WindowSession implements WindowHost {
  readonly files: ReadonlyMap<string, string>;
  /** Whether the game threw at any point. */
  hasFaulted = false;
  private readonly server = new WindowServer(this);
  private appWindow: AppWindow | undefined;
  private hasSeenPage = false;
  private isStopping = false;
  private graceTimer: NodeJS.Timeout | undefined;
  private stop: () => void = () => {};

  constructor(private readonly options: SessionOptions) {
    this.files = options.files;
  }

  async run(): Promise<void> {
    const { gameName, shouldOpen, say } = this.options;
    const url = await this.listen();
    const stopped = new Promise<void>((resolve) => {
      this.stop = resolve;
    });
    // Never removed: npm passes Ctrl-C on a second time, which must not cut the ending short.
    for (const signal of STOP_SIGNALS) process.on(signal, this.stop);

    say(`Playing ${gameName} at ${url}`);
    if (!shouldOpen) say('Open that address in a browser.');
    else if (!hasDisplay()) say('There is no display here, so open that address in a browser.');
    else this.openWindow(url);
    say('Close the window or press Ctrl-C to stop.');

    await stopped;
    this.isStopping = true;
    clearTimeout(this.graceTimer);
    await this.server.close();
    await this.appWindow?.close();
  }

  welcome(): Omit<Welcome, 'pageId'> {
    const { gameName, seed, saveFile, recording } = this.options;
    return {
      gameName,
      seed: seed ?? null,
      storage: saveFile.data,
      isRecording: recording !== undefined,
    };
  }

  receive(report: Report): void {
    const { saveFile, recording, warn } = this.options;
    if (report.storage !== undefined) saveFile.save(report.storage);
    recording?.add(report);
    if (report.fault === undefined) return;
    this.hasFaulted = true;
    warn(abridge(report.fault, MAX_FAULT_LENGTH));
  }

  pageOpened(): void {
    this.hasSeenPage = true;
    clearTimeout(this.graceTimer);
    this.graceTimer = undefined;
  }

  pageClosed(): void {
    if (!this.isStopping) this.graceTimer ??= setTimeout(this.stop, RELOAD_GRACE_MS);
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
