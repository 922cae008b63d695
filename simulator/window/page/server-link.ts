import {
  CONNECT_PATH,
  type Farewell,
  PROGRESS_PATH,
  type Progress,
  type Report,
  type Welcome,
} from '../messages.js';

/** Browsers finish only 64 KiB of requests for a page that has closed; two may be in flight. */
const MAX_KEEPALIVE_BYTES = 30_000;
/** Even if each holds a full storage, this many fit the server's limit on a request. */
const MAX_REPORTS_PER_POST = 50;
const RETRY_MS = 250;

/** The page's line to its server. While it is open, the server knows that the window is. */
export class ServerLink {
  private readonly unconfirmed: Report[] = [];
  private confirmedCount = 0;
  private isSending = false;
  private isOver = false;

  private constructor(
    readonly welcome: Welcome,
    /** Settles when the server lets go of this page. */
    readonly farewell: Promise<Farewell>,
  ) {
    void farewell.then(() => {
      this.isOver = true;
    });
    addEventListener('pagehide', () => {
      if (this.unconfirmed.length > 0) void this.post(this.unconfirmed);
    });
  }

  static async connect(): Promise<ServerLink> {
    const lines = readLines(await fetch(CONNECT_PATH, { method: 'POST' }));
    const nextMessage = async <Message>(): Promise<Message> =>
      JSON.parse((await lines.next()).value ?? '');
    const welcome = await nextMessage<Welcome>();
    return new ServerLink(
      welcome,
      nextMessage<Farewell>().catch(() => ({ reason: 'stopped' })),
    );
  }

  send(report: Report): void {
    this.unconfirmed.push(report);
    if (!this.isSending) void this.drain();
  }

  /** One request at a time keeps the reports in order. */
  private async drain(): Promise<void> {
    this.isSending = true;
    while (this.unconfirmed.length > 0 && !this.isOver) {
      const batch = this.unconfirmed.slice(0, MAX_REPORTS_PER_POST);
      if (await this.post(batch)) {
        this.unconfirmed.splice(0, batch.length);
        this.confirmedCount += batch.length;
      } else {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.isSending = false;
  }

  private post(reports: readonly Report[]): Promise<boolean> {
    const progress: Progress = {
      pageId: this.welcome.pageId,
      firstIndex: this.confirmedCount,
      reports,
    };
    const body = new TextEncoder().encode(JSON.stringify(progress));
    return fetch(PROGRESS_PATH, {
      method: 'POST',
      body,
      keepalive: body.length < MAX_KEEPALIVE_BYTES,
    }).then(
      ({ ok }) => ok,
      () => false,
    );
  }
}

async function* readLines(response: Response): AsyncGenerator<string, undefined> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
}
