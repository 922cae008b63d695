import { crc32 } from 'node:zlib';
import { GifWriter } from 'omggif';
import { encodePng } from '../../simulator/io/png.js';

/** An image from a function that gives each pixel as 0xRRGGBBAA. */
export function imageOf(width, height, rgbaAt) {
  const data = Buffer.alloc(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    data.writeUInt32BE(rgbaAt(at % width, Math.floor(at / width)) >>> 0, at * 4);
  }
  return { width, height, data };
}

export const opaque = (rgb) => rgb * 256 + 255;
export const grey = (level) => opaque(level * 0x010101);
export const pngOf = (...args) => encodePng(imageOf(...args));

/** Each pixel as 0xRRGGBBAA, with any that is wholly transparent as 0. */
export const pixelsOf = ({ data }) =>
  Array.from({ length: data.length / 4 }, (_, at) =>
    data[at * 4 + 3] === 0 ? 0 : Buffer.prototype.readUInt32BE.call(data, at * 4),
  );

export function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Each frame is [x, y, width, height, indices, options], as omggif takes them. */
export function gifOf(width, height, palette, frames) {
  const bytes = Buffer.alloc(1 << 20);
  const writer = new GifWriter(bytes, width, height, { palette });
  for (const frame of frames) writer.addFrame(...frame);
  return bytes.subarray(0, writer.end());
}

export const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
