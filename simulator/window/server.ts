import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { messageOf } from '../../hal/input-error.js';
import type { Report } from '../core/timeline-messages.js';
import { MIB } from '../io/read-file.js';
import { isProgress, isQuestion, isQuestionName } from './message-checks.js';
import {
  type Answers,
  CONNECT_PATH,
  type Farewell,
  type News,
  PROGRESS_PATH,
  type Questions,
  type Welcome,
} from './messages.js';

const LOOPBACK = '127.0.0.1';
const MAX_PROGRESS_BYTES = MIB;
/** Room for the longest run that can be replayed, or saved as a test. */
const MAX_QUESTION_BYTES = 40 * MIB;
const TAKEN_OVER = 'Another window has taken over.';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const EVERY_RESPONSE = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
  // These two isolate the page, which lets it share memory with its worker and see where it sticks.
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** What the server needs from the process around it. */
export interface WindowHost {
  /** By URL path. Nothing else is served, and no request ever reaches the file system. */
  file(path: string): string | undefined;
  welcome(): Omit<Welcome, 'pageId'>;
  receive(report: Report): void;
  /** The message of whatever one throws is shown to the user. */
  readonly answers: {
    readonly [Name in keyof Questions]?: (question: Questions[Name]) => Promise<Answers[Name]>;
  };
  pageOpened(): void;
  pageClosed(): void;
}

interface Page {
  readonly id: number;
  readonly stream: ServerResponse;
  reportCount: number;
}

/** Serves the window on loopback, to one page at a time and to no other site. */
export class WindowServer {
  private readonly server: Server = createServer((request, response) => {
    this.answer(request, response).catch(() => refuse(response, 400, 'That is not a report.'));
  });
  private port = 0;
  private pageCount = 0;
  /** Kept after it closes, since its last reports can arrive later than that. */
  private page: Page | undefined;

  constructor(private readonly host: WindowHost) {}

  /** Returns the page's URL. Port 0 takes any free one. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return `http://${LOOPBACK}:${this.port}/`;
  }

  tell(news: News | Farewell): void {
    const stream = this.page?.stream;
    if (stream && !stream.writableEnded) stream.write(`${JSON.stringify(news)}\n`);
  }

  /** Nothing more is taken from it. */
  dismissPage(reason: Farewell['reason']): void {
    this.tell({ reason });
    this.page?.stream.end();
    this.page = undefined;
  }

  async close(): Promise<void> {
    this.dismissPage('stopped');
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.isFromOwnPage(request))
      return refuse(response, 403, 'Only the console window may ask.');
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST' && path === CONNECT_PATH) return this.connect(response);
    if (request.method === 'POST' && (path === PROGRESS_PATH || isQuestionName(path.slice(1)))) {
      const maxBytes = path === PROGRESS_PATH ? MAX_PROGRESS_BYTES : MAX_QUESTION_BYTES;
      if (!(Number(request.headers['content-length']) <= maxBytes)) {
        return refuse(response, 413, `A request states its length, of up to ${maxBytes} bytes.`);
      }
      const body: unknown = JSON.parse(Buffer.concat(await request.toArray()).toString());
      if (path === PROGRESS_PATH) return this.takeProgress(body, response);
      return this.takeQuestion(path.slice(1) as keyof Questions, body, response);
    }

    const name = path === '/' ? '/index.html' : path;
    const file = this.host.file(name);
    if (file === undefined) return refuse(response, 404, 'There is no such file.');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response, 405, 'Files are read-only.');
    }
    response.writeHead(200, { ...EVERY_RESPONSE, 'Content-Type': CONTENT_TYPES[extname(name)] });
    response.end(file);
  }

  /** Host stops a site that points its own name at loopback; Origin stops one that posts here. */
  private isFromOwnPage({ headers: { host, origin }, method }: IncomingMessage): boolean {
    // URL leaves out port 80, as a browser does.
    const ownHosts = [LOOPBACK, 'localhost'].map(
      (name) => new URL(`http://${name}:${this.port}`).host,
    );
    if (host === undefined || !ownHosts.includes(host)) return false;
    return origin === undefined
      ? method === 'GET' || method === 'HEAD'
      : origin === `http://${host}`;
  }

  /** The newest page takes over, since two would write over each other's scores. */
  private connect(stream: ServerResponse): void {
    this.dismissPage('replaced');
    const page = { id: ++this.pageCount, stream, reportCount: 0 };
    this.page = page;
    const welcome: Welcome = { pageId: page.id, ...this.host.welcome() };
    stream.writeHead(200, { ...EVERY_RESPONSE, 'Content-Type': 'application/x-ndjson' });
    stream.write(`${JSON.stringify(welcome)}\n`);
    stream.on('close', () => {
      if (this.page === page && !stream.writableEnded) this.host.pageClosed();
    });
    this.host.pageOpened();
  }

  private async takeQuestion<Name extends keyof Questions>(
    name: Name,
    body: unknown,
    response: ServerResponse,
  ): Promise<void> {
    const answer = this.host.answers[name];
    if (answer === undefined) return refuse(response, 404, 'There is nobody to answer that.');
    if (!isQuestion(name, body)) throw new TypeError('not a question');
    if (this.page?.id !== body.pageId) return refuse(response, 409, TAKEN_OVER);
    try {
      const text = JSON.stringify(await answer(body));
      response.writeHead(200, { ...EVERY_RESPONSE, 'Content-Type': 'application/json' }).end(text);
    } catch (error) {
      refuse(response, 422, messageOf(error));
    }
  }

  /** All of it is checked first, so that none of a bad request takes effect. */
  private takeProgress(progress: unknown, response: ServerResponse): void {
    if (!isProgress(progress)) throw new TypeError('not a progress message');
    const { pageId, firstIndex, reports } = progress;
    const { page } = this;
    if (page?.id !== pageId || firstIndex > page.reportCount) {
      refuse(response, 409, TAKEN_OVER);
      return;
    }
    for (const report of reports.slice(page.reportCount - firstIndex)) {
      page.reportCount++;
      this.host.receive(report);
    }
    response.writeHead(204, EVERY_RESPONSE).end();
  }
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, {
    ...EVERY_RESPONSE,
    'Content-Type': 'text/plain; charset=utf-8',
    Connection: 'close',
  });
  response.end(`${why}\n`);
}
