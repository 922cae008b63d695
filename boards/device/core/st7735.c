#include "st7735.h"

#include "protocol.h"
#include "timer.h"

enum {
  SLPOUT = 0x11,
  NORON = 0x13,
  INVOFF = 0x20,
  INVON = 0x21,
  DISPON = 0x29,
  CASET = 0x2A,
  RASET = 0x2B,
  RAMWR = 0x2C,
  MADCTL = 0x36,
  COLMOD = 0x3A,
};

enum {
  COLMOD_RGB565 = 0x05,
  MADCTL_SWAP_AXES = 0x20,
  MEMORY_COLUMNS = 132,
  MEMORY_ROWS = 162,
  RESET_PULSE_MS = 1,
  SETTLE_MS = 120,
  UNKNOWN_POSITION = 0xFF,
};

static uint8_t column_offset, row_offset;
static bool are_axes_swapped;

/// The top left of the controller's window, and where in it the next pixel will land.
static uint8_t window_x, window_y, next_x, next_y;

static void invalidate_position(void) { window_x = window_y = next_y = UNKNOWN_POSITION; }

static void set_range(uint8_t command, uint16_t first, uint16_t last) {
  port_lcd_command(command);
  port_lcd_data((uint8_t)(first >> 8));
  port_lcd_data((uint8_t)first);
  port_lcd_data((uint8_t)(last >> 8));
  port_lcd_data((uint8_t)last);
}

void lcd_start(void) {
  port_lcd_reset(true);
  timer_wait(RESET_PULSE_MS);
  port_lcd_reset(false);
  timer_wait(SETTLE_MS);
  port_lcd_command(SLPOUT);
  timer_wait(SETTLE_MS);
  port_lcd_command(COLMOD);
  port_lcd_data(COLMOD_RGB565);
  port_lcd_command(NORON);
  // The default, until a host sends its own settings: the BoosterPack's panel, upright.
  lcd_set_panel((PanelSettings){.madctl = 0xC8, .column_offset = 2, .row_offset = 3});
}

void lcd_set_panel(PanelSettings panel) {
  column_offset = panel.column_offset;
  row_offset = panel.row_offset;
  are_axes_swapped = (panel.madctl & MADCTL_SWAP_AXES) != 0;
  port_lcd_command(MADCTL);
  port_lcd_data(panel.madctl);
  port_lcd_command(panel.is_inverted ? INVON : INVOFF);
  invalidate_position();
}

void lcd_clear(uint16_t rgb565) {
  set_range(are_axes_swapped ? RASET : CASET, 0, MEMORY_COLUMNS - 1);
  set_range(are_axes_swapped ? CASET : RASET, 0, MEMORY_ROWS - 1);
  port_lcd_command(RAMWR);
  for (uint16_t left = MEMORY_COLUMNS * MEMORY_ROWS; left > 0; left--) lcd_pixel(rgb565);
  invalidate_position();
}

void lcd_switch_on(void) {
  port_lcd_command(DISPON);
  invalidate_position();
}

static void seek(uint8_t x, uint8_t y) {
  if (x != window_x) {
    set_range(CASET, (uint16_t)(column_offset + x), (uint16_t)(column_offset + LCD_SIZE - 1));
  }
  if (y != window_y) {
    set_range(RASET, (uint16_t)(row_offset + y), (uint16_t)(row_offset + LCD_SIZE - 1));
  }
  port_lcd_command(RAMWR);
  window_x = x;
  window_y = next_y = y;
}

void lcd_begin_span(uint8_t x, uint8_t y, uint8_t count) {
  if (x != next_x || y != next_y) seek(x, y);
  next_x = (uint8_t)(x + count);
  if (next_x == LCD_SIZE) {
    next_x = window_x;
    next_y++;
  }
}
