import type { PanelSettings } from '../protocol/messages.js';

const BGR = 0x08;
/** An ST7735's memory is 162 by 132 pixels, and the panel takes 128. */
export const [MAX_OFFSET_PX, MAX_SMALLER_OFFSET_PX] = [34, 4];

/**
 * For each clockwise rotation: MADCTL's scan direction bits, and the column and row of the
 * controller's memory at which the BoosterPack's panel then starts.
 */
const ROTATIONS = {
  0: { madctl: 0xc0, offset: [2, 3] },
  90: { madctl: 0xa0, offset: [3, 2] },
  180: { madctl: 0x00, offset: [2, 1] },
  270: { madctl: 0x60, offset: [1, 2] },
} as const;

export type Rotation = keyof typeof ROTATIONS;

/** The user's LCD options. Each defaults to what the BoosterPack needs. */
export interface PanelOptions {
  readonly rotation?: Rotation | undefined;
  readonly offset?: readonly [column: number, row: number] | undefined;
  readonly order?: 'rgb' | 'bgr' | undefined;
  readonly isInverted?: boolean | undefined;
}

/** True for a column and a row that leave the whole panel within the controller's memory. */
export function isPanelOffset(value: unknown): value is [column: number, row: number] {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((px) => Number.isInteger(px) && px >= 0 && px <= MAX_OFFSET_PX) &&
    Math.min(...value) <= MAX_SMALLER_OFFSET_PX
  );
}

export function panelFor({
  rotation = 0,
  offset,
  order,
  isInverted = false,
}: PanelOptions): PanelSettings {
  const settings = ROTATIONS[rotation];
  const [columnOffset, rowOffset] = offset ?? settings.offset;
  return {
    madctl: settings.madctl | (order === 'rgb' ? 0 : BGR),
    columnOffset,
    rowOffset,
    isInverted,
  };
}
