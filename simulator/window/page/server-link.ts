import type { PageEvent } from '../messages.js';
import {
  type CloseReason,
  type Closing,
  CONNECT_PATH,
  type EventBatch,
  MAX_BATCH_BYTES,
  type PageSetup,
  PROGRESS_PATH,
  type Requests,
  type Responses,
  type ServerEvent,
} from '../messages.js';
import { delay } from './delay.js';

/** Browsers finish only 64 KiB of requests for a page that has closed; two may be in flight. */
const MAX_KEEPALIVE_BYTES = 30_000;
/** A character is up to three bytes, and the batch has a few of its own. */
const MAX_BATCH_LENGTH = MAX_BATCH_BYTES / 4;
const RETRY_MS = 250;
const POLL_MS = 1000;

/** The page's connection to its server. While it is open, the server knows that the window is. */
export class ServerLink {
  private readonly unconfirmed: PageEvent[] = [];
  private confirmedCount = 0;
  private sending: Promise<void> | undefined;
  private isOver = false;

  private constructor(
    readonly setup: PageSetup,
    private readonly lines: AsyncGenerator<string, undefined>,
  ) {
    addEventListener('pagehide', () => {
      if (!this.isOver) void this.post([...this.unconfirmed, { isLeaving: true }]);
    });
  }

  static async connect(): Promise<ServerLink> {
    const lines = readLines(await fetch(CONNECT_PATH, { method: 'POST' }));
    return new ServerLink(JSON.parse((await lines.next()).value ?? ''), lines);
  }

  /** Passes on each event until the server lets go of this page. */
  async listen(onEvent: (event: ServerEvent) => void): Promise<CloseReason> {
    for (;;) {
      const line = await this.lines.next().catch(() => undefined);
      const message: ServerEvent | Closing = line?.value
        ? JSON.parse(line.value)
        : { reason: 'stopped' };
      if ('reason' in message) {
        this.isOver = true;
        return message.reason;
      }
      onEvent(message);
    }
  }

  /** It waits its turn behind the events. A refusal is thrown, with the server's reason. */
  async request<Name extends keyof Requests>(
    name: Name,
    request: Requests[Name],
  ): Promise<Responses[Name]> {
    await this.sending;
    const body = JSON.stringify({ ...request, pageId: this.setup.pageId });
    const response = await fetch(`/${name}`, { method: 'POST', body });
    if (!response.ok) throw new Error((await response.text()).trim());
    return response.json();
  }

  send(event: PageEvent): void {
    this.unconfirmed.push(event);
    if (!this.isOver) this.sending ??= this.drain();
  }

  /** One request at a time keeps the events in order. */
  private async drain(): Promise<void> {
    while (this.unconfirmed.length > 0 && !this.isOver) {
      const batch = firstBatchOf(this.unconfirmed);
      if (await this.post(batch)) {
        this.unconfirmed.splice(0, batch.length);
        this.confirmedCount += batch.length;
      } else {
        await delay(RETRY_MS);
      }
    }
    this.sending = undefined;
  }

  private post(events: readonly PageEvent[]): Promise<boolean> {
    const batch: EventBatch = {
      pageId: this.setup.pageId,
      firstIndex: this.confirmedCount,
      events,
    };
    const body = new TextEncoder().encode(JSON.stringify(batch));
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

/** It asks, since a browser has only six connections to a server, and idle pages must not hold them. */
export async function untilServerStops(): Promise<void> {
  while (await fetch('/', { method: 'HEAD' }).catch(() => false)) {
    await delay(POLL_MS);
  }
}

/** As many as surely fit the server's limit. One that is large, with a log or with flash, goes alone. */
function firstBatchOf(events: readonly PageEvent[]): PageEvent[] {
  let length = 0;
  const overAt = events.findIndex((event) => {
    length += JSON.stringify(event).length;
    return length > MAX_BATCH_LENGTH;
  });
  return events.slice(0, overAt < 0 ? undefined : Math.max(overAt, 1));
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
