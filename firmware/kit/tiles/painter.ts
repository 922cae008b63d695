// Draws a map's layers, each in the quickest way that suits it.

import type { Lcd } from '../../../hal/lcd.js';
import type { Sprite } from '../../../hal/sprite.js';
import type { Box } from '../box.js';
import { visibleArea } from '../view.js';
import { ChunkedLayers } from './chunks.js';
import type { TileLayer } from './layer.js';
import type { LayerData, MapContents } from './map-data.js';
import { unpackPicture } from './packing.js';

/** One layer, or several as one. (x, y) is where its top left goes, and `area` is what shows. */
interface Pass {
  draw(lcd: Lcd, area: Box, x: number, y: number, ticks: number): void;
}

/** Draws some of a map's layers. All that it holds is a cache, made from them as it is needed. */
export class Painter {
  private readonly passes: { readonly data: LayerData; readonly pass: Pass }[] = [];

  /** @param layers From the back. Those that are not a `TileLayer` are images. */
  constructor(map: MapContents, layers: readonly (TileLayer | LayerData)[]) {
    let stack: TileLayer[] = [];
    for (const layer of layers) {
      if (!('data' in layer)) {
        this.passes.push({ data: layer, pass: new ImagePass(layer) });
        stack = [];
      } else if (!layer.allFitCells) {
        this.passes.push({ data: layer.data, pass: new TileByTilePass(layer, map.renderOrder) });
        stack = [];
      } else if (stack[0] && liesOn(layer.data, stack[0].data)) {
        stack.push(layer);
      } else {
        stack = [layer];
        this.passes.push({ data: layer.data, pass: new ChunkedLayers(map, stack) });
      }
    }
  }

  /** To be called when a cell has changed. */
  forget(layer: TileLayer, column: number, row: number): void {
    for (const { pass } of this.passes) {
      if (pass instanceof ChunkedLayers && pass.layers.includes(layer)) pass.forget(column, row);
    }
  }

  draw(lcd: Lcd, ticks: number): void {
    const area = visibleArea(lcd);
    if (area.width === 0) return;
    for (const { data, pass } of this.passes) {
      // As in Tiled, parallax is measured at the middle of the view.
      const x = Math.round(data.offsetX + (1 - data.parallaxX) * (area.x + area.width / 2));
      const y = Math.round(data.offsetY + (1 - data.parallaxY) * (area.y + area.height / 2));
      pass.draw(lcd, area, x, y, ticks);
    }
  }
}

function liesOn(one: LayerData, other: LayerData): boolean {
  return (
    one.offsetX === other.offsetX &&
    one.offsetY === other.offsetY &&
    one.parallaxX === other.parallaxX &&
    one.parallaxY === other.parallaxY
  );
}

/** For tiles that may overlap their neighbours. */
class TileByTilePass implements Pass {
  private readonly goesLeft: boolean;
  private readonly goesUp: boolean;

  constructor(
    private readonly layer: TileLayer,
    renderOrder: string,
  ) {
    this.goesLeft = renderOrder.startsWith('left');
    this.goesUp = renderOrder.endsWith('up');
  }

  draw(lcd: Lcd, area: Box, x: number, y: number, ticks: number): void {
    const { layer } = this;
    const { columns, rows, tileWidth, tileHeight } = layer.grid;
    const { left, right, up, down } = layer.pictureOverhang;
    const firstColumn = Math.max(Math.floor((area.x - x - right) / tileWidth), 0);
    const endColumn = Math.min(Math.ceil((area.x + area.width - x + left) / tileWidth), columns);
    const firstRow = Math.max(Math.floor((area.y - y - down) / tileHeight), 0);
    const endRow = Math.min(Math.ceil((area.y + area.height - y + up) / tileHeight), rows);
    for (let rowsDone = 0; rowsDone < endRow - firstRow; rowsDone++) {
      const row = this.goesUp ? endRow - 1 - rowsDone : firstRow + rowsDone;
      for (let columnsDone = 0; columnsDone < endColumn - firstColumn; columnsDone++) {
        const column = this.goesLeft ? endColumn - 1 - columnsDone : firstColumn + columnsDone;
        const kind = layer.get(column, row);
        if (kind === undefined) continue;
        lcd.drawSprite(
          kind.frameAt(ticks),
          x + column * tileWidth + kind.area.x,
          y + row * tileHeight + kind.area.y,
        );
      }
    }
  }
}

class ImagePass implements Pass {
  private readonly image: NonNullable<LayerData['image']>;
  private readonly sprite: Sprite;

  constructor({ image }: LayerData) {
    this.image = image as NonNullable<LayerData['image']>;
    this.sprite = unpackPicture(this.image.picture);
  }

  draw(lcd: Lcd, area: Box, x: number, y: number): void {
    const { repeatsX, repeatsY } = this.image;
    const { width, height } = this.sprite;
    const left = repeatsX ? x + Math.floor((area.x - x) / width) * width : x;
    const top = repeatsY ? y + Math.floor((area.y - y) / height) * height : y;
    const across = repeatsX ? (area.x + area.width - left) / width : 1;
    const down = repeatsY ? (area.y + area.height - top) / height : 1;
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        lcd.drawSprite(this.sprite, left + column * width, top + row * height);
      }
    }
  }
}
