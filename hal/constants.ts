/** The LCD's width and height, in pixels. */
export const LCD_SIZE = 128;

/** The timer's period in milliseconds: `update()` runs once per tick, 20 times a second. */
export const TICK_MS = 50;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

/** A joystick axis at rest reads about this many ADC counts. A real stick is never exact. */
export const STICK_CENTER = 8192;

/** A joystick axis reads this when deflected fully right or up, and 0 when fully left or down. */
export const STICK_MAX = 16383;

export const LCD_PIXELS = LCD_SIZE * LCD_SIZE;
export const PALETTE_SIZE = 16;
export const MAX_SEED = 0xffffffff;

/** The buzzer's range. A 16-bit timer counting at 3 MHz cannot go below 46 Hz. */
export const MIN_TONE_HZ = 50;
export const MAX_TONE_HZ = 10_000;
