import { byId } from './dom.js';

/** The text that `export` packed into the element with this id. */
export function unpack(id: string): Promise<string> {
  const bytes = Uint8Array.from(atob(byId(id).textContent ?? ''), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).text();
}
