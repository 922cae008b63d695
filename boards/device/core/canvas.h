// Where decoded pixels go. A board links one implementation: canvas_direct.c or canvas_buffered.c.
// The decoder has checked every position and size, and a span never leaves its row.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint8_t x, y, width, height;
} Rectangle;

uint16_t canvas_capabilities(void);
/// Marks the LCD's content as unknown, so that the next picture repaints all of it.
void canvas_reset(void);
void canvas_set_colour(uint8_t slot, uint16_t rgb565);

void canvas_fill(uint8_t x, uint8_t y, uint8_t count, uint8_t slot);
/// Paints `count` pixels from the nibbles of `pairs`, starting at nibble number `first`.
void canvas_copy_nibbles(uint8_t x, uint8_t y, uint8_t count, const uint8_t *pairs, uint8_t first);
/// Paints `count` pixels from `bits`, starting at bit number `first`. A 0 bit selects the slot in
/// the high nibble of `pair`, and a 1 the low.
void canvas_stencil(uint8_t x, uint8_t y, uint8_t count, uint8_t pair, const uint8_t *bits,
                    uint8_t first);
/// Copies from the row above. Only with CAN_REPEAT.
void canvas_repeat(uint8_t x, uint8_t y, uint8_t count);
/// Copies from the picture that was last shown. Only with CAN_MOVE.
void canvas_move(Rectangle to, uint8_t from_x, uint8_t from_y);
/// The picture is complete.
void canvas_show(void);

/// The high nibble of each byte comes first.
static inline uint8_t nibble_at(const uint8_t *pairs, uint8_t index) {
  uint8_t pair = pairs[index >> 1];
  return (uint8_t)(index & 1 ? pair & 0x0F : pair >> 4);
}
