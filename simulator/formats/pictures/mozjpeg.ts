// MozJPEG's decoder, as WebAssembly. Its package's own entry is asynchronous and fetches the
// module by URL, so the codec is started here instead; hence the exact version in package.json.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import startCodec from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import type { RgbaImage } from '../../io/png.js';

/** Node has it, but its types come only with the DOM's. */
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => { readonly exports: object };
};

interface Codec {
  decode(bytes: Uint8Array, isTurnedUpright: boolean): RgbaImage | null;
}

/** Other warnings, such as of stray bytes between segments, leave the picture whole. */
const CORRUPTION_WARNING = /premature|bad (huffman|arithmetic)|instead of RST/i;

let compiled: object | undefined;

/** Upright, as the camera's EXIF data says. Throws with the decoder's own words. */
export function decodeWithMozjpeg(bytes: Uint8Array): RgbaImage {
  const wasmFile = createRequire(import.meta.url).resolve(
    '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  );
  compiled ??= new WebAssembly.Module(readFileSync(wasmFile));
  let lastMessage = 'it does not decode';
  let corruptionWarning: string | undefined;
  // A new instance each time, since its memory never shrinks and an error leaves it unusable.
  const settings = {
    instantiateWasm(imports: object, done: (instance: object) => void): object {
      const instance = new WebAssembly.Instance(compiled as object, imports);
      done(instance);
      return instance.exports;
    },
    printErr(message: string): void {
      lastMessage = message;
      if (CORRUPTION_WARNING.test(message)) corruptionWarning ??= message;
    },
  };
  try {
    // This adds the codec's methods to `settings`, synchronously since `instantiateWasm` is.
    (startCodec as unknown as (settings: object) => void)(settings);
    const image = (settings as unknown as Codec).decode(bytes, true);
    if (image !== null && corruptionWarning === undefined) return image;
  } catch {
    // It throws only an exit status. What went wrong has been printed.
  }
  throw new Error(corruptionWarning ?? lastMessage);
}
