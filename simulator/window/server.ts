import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { messageOf } from '../../hal/input-error.js';
import { storageLimitBytes } from '../../hal/storage.js';
import { MIB } from '../io/read-file.js';
import { isEventBatch, isRequest, isRequestName } from './message-checks.js';
import {
  type CloseReason,
  type Closing,
  CONNECT_PATH,
  MAX_BATCH_BYTES,
  type PageEvent,
  type PageSetup,
  PROGRESS_PATH,
  type Requests,
  type Responses,
  type ServerEvent,
} from './messages.js';

const LOOPBACK = '127.0.0.1';
/** Room for the longest run that can be replayed, or saved as a test. */
const MAX_REQUEST_BYTES = 40 * MIB;
const TAKEN_OVER = 'Another window has taken over.';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const EVERY_RESPONSE = {
  'Cache-Control': 'no-store',
  // The emulator translates an image's code to WebAssembly.
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; frame-ancestors 'none'",
  // These two isolate the page, which lets it share memory with its worker and read its heartbeat.
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** What the server needs from the process around it. */
export interface WindowHost {
  /** By URL path. Nothing else is served, and no request ever reaches the file system. */
  file(path: string): string | undefined;
  pageSetup(): Omit<PageSetup, 'pageId'>;
  receive(event: PageEvent): void;
  /** The message of whatever one throws is shown to the user. */
  readonly handlers: {
    readonly [Name in keyof Requests]?: (request: Requests[Name]) => Promise<Responses[Name]>;
  };
  pageOpened(): void;
  pageClosed(): void;
}

interface Page {
  readonly id: number;
  readonly stream: ServerResponse;
  eventCount: number;
}

/** Serves the window on loopback, to one page at a time and to no other site. */
export class WindowServer {
  private readonly server: Server = createServer((request, response) => {
    this.answer(request, response).catch(() => refuse(response, 400, 'That request is malformed.'));
  });
  private port = 0;
  private pageCount = 0;
  private isImage = false;
  /** Kept after it closes, since its last events can arrive later than that. */
  private page: Page | undefined;

  constructor(private readonly host: WindowHost) {}

  /** Returns the page's URL. Port 0 takes any free one. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return `http://${LOOPBACK}:${this.port}/`;
  }

  send(message: ServerEvent | Closing): void {
    const stream = this.page?.stream;
    if (stream && !stream.writableEnded) stream.write(`${JSON.stringify(message)}\n`);
  }

  /** Its later requests are refused. */
  dismissPage(reason: CloseReason): void {
    this.send({ reason });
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
    if (request.method === 'POST' && (path === PROGRESS_PATH || isRequestName(path.slice(1)))) {
      const maxBytes = path === PROGRESS_PATH ? MAX_BATCH_BYTES : MAX_REQUEST_BYTES;
      if (!(Number(request.headers['content-length']) <= maxBytes)) {
        return refuse(response, 413, `A request states its length, of up to ${maxBytes} bytes.`);
      }
      const body: unknown = JSON.parse(Buffer.concat(await request.toArray()).toString());
      if (path === PROGRESS_PATH) return this.handleEvents(body, response);
      return this.handleRequest(path.slice(1) as keyof Requests, body, response);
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
    const page = { id: ++this.pageCount, stream, eventCount: 0 };
    this.page = page;
    const setup: PageSetup = { pageId: page.id, ...this.host.pageSetup() };
    this.isImage = setup.isImage;
    stream.writeHead(200, { ...EVERY_RESPONSE, 'Content-Type': 'application/x-ndjson' });
    stream.write(`${JSON.stringify(setup)}\n`);
    stream.on('close', () => {
      if (this.page === page && !stream.writableEnded) this.host.pageClosed();
    });
    this.host.pageOpened();
  }

  private async handleRequest<Name extends keyof Requests>(
    name: Name,
    body: unknown,
    response: ServerResponse,
  ): Promise<void> {
    const handler = this.host.handlers[name];
    if (handler === undefined) return refuse(response, 404, 'There is nobody to answer that.');
    if (!isRequest(name, body, storageLimitBytes(this.isImage)))
      throw new TypeError('not a request');
    if (this.page?.id !== body.pageId) return refuse(response, 409, TAKEN_OVER);
    try {
      const text = JSON.stringify(await handler(body));
      response.writeHead(200, { ...EVERY_RESPONSE, 'Content-Type': 'application/json' }).end(text);
    } catch (error) {
      refuse(response, 422, messageOf(error));
    }
  }

  /** All of it is checked first, so that none of a bad request takes effect. */
  private handleEvents(batch: unknown, response: ServerResponse): void {
    if (!isEventBatch(batch, storageLimitBytes(this.isImage)))
      throw new TypeError('not a batch of events');
    const { pageId, firstIndex, events } = batch;
    const { page } = this;
    if (page?.id !== pageId || firstIndex > page.eventCount) {
      refuse(response, 409, TAKEN_OVER);
      return;
    }
    for (const event of events.slice(page.eventCount - firstIndex)) {
      page.eventCount++;
      this.host.receive(event);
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
