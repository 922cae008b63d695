import { STICK_CENTER, STICK_MAX } from '../../hal/constants.js';
import type { InputSample } from '../../hal/input-sample.js';

const CALIBRATION_READINGS = 4;
/** A rest position further off centre than this means that the stick is held or miswired. */
const MAX_OFFSET_ADC_COUNTS = 2500;
/**
 * Readings that vary by more than this mean that the stick is being moved; ADC noise is smaller.
 */
const MAX_SPREAD_ADC_COUNTS = 600;

/** How the stick is mounted. The axes are swapped first, and then flipped. */
export interface StickMounting {
  readonly swap?: boolean;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Leave its centre uncorrected. */
  readonly isRaw?: boolean;
}

type Reading = Pick<InputSample, 'stickX' | 'stickY'>;

/**
 * Measures the stick's rest position, then rescales each axis so that rest reads 8192 and the ends
 * still read 0 and 16383.
 */
export class StickCalibration {
  /** The rest position in raw ADC counts; undefined if the stick was not at rest. */
  centre: Reading | undefined;
  private readonly readings: Reading[] = [];

  constructor(private readonly mounting: StickMounting) {}

  get isDone(): boolean {
    return this.readings.length >= CALIBRATION_READINGS;
  }

  addReading(reading: Reading): void {
    if (this.isDone || this.readings.push(reading) < CALIBRATION_READINGS) return;
    const stickX = restPosition(this.readings.map((each) => each.stickX));
    const stickY = restPosition(this.readings.map((each) => each.stickY));
    if (stickX !== undefined && stickY !== undefined) this.centre = { stickX, stickY };
  }

  correct(sample: InputSample): InputSample {
    const { swap, flipX, flipY, isRaw } = this.mounting;
    const centre = isRaw ? undefined : this.centre;
    const x = toDeflection(sample.stickX, centre?.stickX ?? STICK_CENTER);
    const y = toDeflection(sample.stickY, centre?.stickY ?? STICK_CENTER);
    const [across, up] = swap ? [y, x] : [x, y];
    return {
      ...sample,
      stickX: toAdcCounts(flipX ? -across : across),
      stickY: toAdcCounts(flipY ? -up : up),
    };
  }
}

function restPosition(values: readonly number[]): number | undefined {
  const mean = Math.round(values.reduce((sum, value) => sum + value) / values.length);
  const isStill = Math.max(...values) - Math.min(...values) <= MAX_SPREAD_ADC_COUNTS;
  return isStill && Math.abs(mean - STICK_CENTER) <= MAX_OFFSET_ADC_COUNTS ? mean : undefined;
}

/** The deflection from `centre`, from -1 to 1. */
function toDeflection(adcCounts: number, centre: number): number {
  return (adcCounts - centre) / (adcCounts < centre ? centre : STICK_MAX - centre);
}

function toAdcCounts(deflection: number): number {
  return Math.round(
    STICK_CENTER + deflection * (deflection < 0 ? STICK_CENTER : STICK_MAX - STICK_CENTER),
  );
}
