import { pathToFileURL } from 'node:url';

/** How esbuild starts the URL of `\\server\share`. Node reads only `file://server/share`. */
const NETWORK_FOLDER = /^file:\/{4}/;

/**
 * Gives each source a whole URL, in the source map at the end of esbuild's code. esbuild names them from
 * the working folder, except for those on another drive, so no one `sourceRoot` suits all.
 */
export function withWholeSourceUrls(code: string): string {
  const start = code.lastIndexOf(',') + 1;
  const map: { readonly sources: readonly string[] } = JSON.parse(
    Buffer.from(code.slice(start), 'base64').toString(),
  );
  const workingFolder = pathToFileURL('./');
  const sources = map.sources.map((source) =>
    new URL(source, workingFolder).href.replace(NETWORK_FOLDER, 'file://'),
  );
  const base64 = Buffer.from(JSON.stringify({ ...map, sources })).toString('base64');
  return `${code.slice(0, start)}${base64}\n`;
}
