// For a board with no room for a picture: pixels go to the LCD as they are decoded.
#include "canvas.h"

#include "protocol.h"
#include "st7735.h"

static uint16_t palette[PALETTE_SIZE];

uint16_t canvas_capabilities(void) { return CAN_STENCIL; }

void canvas_set_colour(uint8_t slot, uint16_t rgb565) { palette[slot] = rgb565; }

void canvas_fill(uint8_t x, uint8_t y, uint8_t count, uint8_t slot) {
  lcd_begin_span(x, y, count);
  uint16_t rgb565 = palette[slot];
  while (count-- > 0) lcd_pixel(rgb565);
}

void canvas_copy_nibbles(uint8_t x, uint8_t y, uint8_t count, const uint8_t *pairs, uint8_t first) {
  lcd_begin_span(x, y, count);
  pairs += first >> 1;
  if (first & 1) {
    lcd_pixel(palette[*pairs++ & 0x0F]);
    count--;
  }
  for (; count >= 2; count = (uint8_t)(count - 2)) {
    uint8_t pair = *pairs++;
    lcd_pixel(palette[pair >> 4]);
    lcd_pixel(palette[pair & 0x0F]);
  }
  if (count > 0) lcd_pixel(palette[*pairs >> 4]);
}

// An AVR shifts one bit per instruction, so the mask is shifted along instead of recomputed.
void canvas_stencil(uint8_t x, uint8_t y, uint8_t count, uint8_t pair, const uint8_t *bits,
                    uint8_t first) {
  lcd_begin_span(x, y, count);
  uint16_t for_zero = palette[pair >> 4], for_one = palette[pair & 0x0F];
  bits += first >> 3;
  for (uint8_t mask = (uint8_t)(0x80 >> (first & 7)); count > 0; count--) {
    lcd_pixel(*bits & mask ? for_one : for_zero);
    mask >>= 1;
    if (mask == 0) {
      mask = 0x80;
      bits++;
    }
  }
}

// With no framebuffer, there is nothing to invalidate, to copy from or to flush.

void canvas_reset(void) {}

void canvas_repeat(uint8_t x, uint8_t y, uint8_t count) { (void)x, (void)y, (void)count; }

void canvas_move(Rectangle to, uint8_t from_x, uint8_t from_y) {
  (void)to, (void)from_x, (void)from_y;
}

void canvas_show(void) {}
