#include "waiting.h"

#include "port.h"
#include "protocol.h"
#include "st7735.h"

// This defines WAITING_COLOURS, and WAITING_RUNS: a byte for each run, its length less one in the
// high half and its colour in the low.
#include "waiting_picture.h"

void waiting_show(void) {
  lcd_clear(WAITING_COLOURS[0]);
  const ROM uint8_t *run = WAITING_RUNS;
  for (uint8_t y = 0; y < LCD_SIZE; y++) {
    for (uint8_t x = 0; x < LCD_SIZE; run++) {
      uint8_t count = (uint8_t)(1 + (*run >> 4));
      uint16_t rgb565 = WAITING_COLOURS[*run & 0x0F];
      lcd_begin_span(x, y, count);
      x = (uint8_t)(x + count);
      while (count-- > 0) lcd_pixel(rgb565);
    }
  }
}
