// The pictures that a test may ask to have found: sprites, and PNG files.

import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../hal/input-error.js';
import type { Sprite } from '../../hal/sprite.js';
import { parsePng, type RgbaImage, readPng } from '../io/png.js';
import { imageStencil, type Stencil, spriteStencil } from './find-picture.js';

/** A sprite, or a PNG: its path, its file URL or its bytes. */
export type Picture = Sprite | string | { readonly href: string } | Uint8Array;

/** A test looks for the same few on every tick, so each file is read once. */
export class PictureStencils {
  private readonly ofFiles = new Map<string, Stencil>();

  /** @param folder Where a relative path starts. */
  constructor(private readonly folder = '') {}

  /** @param palette What a sprite's slots look like. */
  of(picture: Picture, palette?: Uint16Array): Stencil {
    if (typeof picture === 'string') return this.ofFile(picture);
    if (picture instanceof URL) return this.ofFile(fileURLToPath(picture));
    if (picture instanceof Uint8Array) {
      return stencilOf(parsePng(Buffer.from(picture), 'the picture'), 'the picture');
    }
    // Not `instanceof`: each compiled game has a Sprite class of its own.
    const sprite = picture as Sprite | undefined;
    if (typeof sprite?.at !== 'function' || typeof sprite.width !== 'number') {
      throw new TypeError('find() takes a sprite, or the path or the bytes of a PNG');
    }
    return spriteStencil(sprite, palette) ?? refuseBlank('the sprite');
  }

  private ofFile(path: string): Stencil {
    let stencil = this.ofFiles.get(path);
    if (stencil === undefined) {
      const file = isAbsolute(path) ? path : join(this.folder, path);
      stencil = stencilOf(readPng(file), file);
      this.ofFiles.set(path, stencil);
    }
    return stencil;
  }
}

function stencilOf(image: RgbaImage, file: string): Stencil {
  return imageStencil(image) ?? refuseBlank(file);
}

function refuseBlank(file: string): never {
  throw new InputError('it is wholly transparent, so it cannot be found; use another', { file });
}
