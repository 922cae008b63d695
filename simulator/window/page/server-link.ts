import type { Report } from '../../core/timeline-messages.js';
import {
  type Answers,
  CONNECT_PATH,
  type Farewell,
  type News,
  PROGRESS_PATH,
  type Progress,
  type Questions,
  type Welcome,
} from '../messages.js';

/** Browsers finish only 64 KiB of requests for a page that has closed; two may be in flight. */
const MAX_KEEPALIVE_BYTES = 30_000;
/** Even if each holds a full storage, this many fit the server's limit. One with a take goes alone. */
const MAX_REPORTS_PER_POST = 50;
const RETRY_MS = 250;

/** The page's line to its server. While it is open, the server knows that the window is. */
export class ServerLink {
  private readonly unconfirmed: Report[] = [];
  private confirmedCount = 0;
  private sending: Promise<void> | undefined;
  private isOver = false;

  private constructor(
    readonly welcome: Welcome,
    private readonly lines: AsyncGenerator<string, undefined>,
  ) {
    addEventListener('pagehide', () => {
      if (this.unconfirmed.length > 0) void this.post(this.unconfirmed);
    });
  }

  static async connect(): Promise<ServerLink> {
    const lines = readLines(await fetch(CONNECT_PATH, { method: 'POST' }));
    return new ServerLink(JSON.parse((await lines.next()).value ?? ''), lines);
  }

  /** Passes on the news until the server lets go of this page. */
  async listen(hear: (news: News) => void): Promise<Farewell> {
    for (;;) {
      const line = await this.lines.next().catch(() => undefined);
      const message: News | Farewell = line?.value ? JSON.parse(line.value) : { reason: 'stopped' };
      if ('reason' in message) {
        this.isOver = true;
        return message;
      }
      hear(message);
    }
  }

  /** It waits its turn behind the reports. A refusal is thrown, with the server's reason. */
  async ask<Name extends keyof Questions>(
    name: Name,
    question: Questions[Name],
  ): Promise<Answers[Name]> {
    await this.sending;
    const body = JSON.stringify({ ...question, pageId: this.welcome.pageId });
    const response = await fetch(`/${name}`, { method: 'POST', body });
    if (!response.ok) throw new Error((await response.text()).trim());
    return response.json();
  }

  send(report: Report): void {
    this.unconfirmed.push(report);
    if (!this.isOver) this.sending ??= this.drain();
  }

  /** One request at a time keeps the reports in order. */
  private async drain(): Promise<void> {
    while (this.unconfirmed.length > 0 && !this.isOver) {
      const hasTake = this.unconfirmed.some(({ take }) => take !== undefined);
      const batch = this.unconfirmed.slice(0, hasTake ? 1 : MAX_REPORTS_PER_POST);
      if (await this.post(batch)) {
        this.unconfirmed.splice(0, batch.length);
        this.confirmedCount += batch.length;
      } else {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.sending = undefined;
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
