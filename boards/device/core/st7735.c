#include "st7735.h"

#include "protocol.h"
#include "timer.h"

enum {
  SLPOUT = 0x11,
  NORON = 0x13,
  INVOFF = 0x20,
  INVON = 0x21,
  GAMSET = 0x26,
  DISPON = 0x29,
  CASET = 0x2A,
  RASET = 0x2B,
  RAMWR = 0x2C,
  MADCTL = 0x36,
  COLMOD = 0x3A,
  FRMCTR1 = 0xB1,
  INVCTR = 0xB4,
  PWCTR1 = 0xC0,
  PWCTR2 = 0xC1,
  PWCTR3 = 0xC2,
  VMCTR1 = 0xC5,
  GMCTRP1 = 0xE0,
  GMCTRN1 = 0xE1,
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

// How the glass is driven: each command, how many parameters it has, and those. After a reset the
// gamma can be 1.0, which looks washed out. GAMSET is TI's choice, and works even on a module whose
// EXTC pin locks out the rest. The rest are the values that Valvano gives the BoosterPack's panel
// and Adafruit its own, less those for the idle and partial modes, which are never used.
// clang-format off
static const ROM uint8_t DRIVE_SETTINGS[] = {
  GAMSET,  1,  0x04,             // Gamma 2.2, or 2.5 if the module's GS pin is high
  FRMCTR1, 3,  0x01, 0x2C, 0x2D, // 80 to 90 frames a second
  INVCTR,  1,  0x07,             // Column inversion
  PWCTR1,  3,  0xA2, 0x02, 0x84, // AVDD 5 V, GVDD 4.6 V, GVCL -4.6 V
  PWCTR2,  1,  0xC5,             // The gate voltages
  PWCTR3,  2,  0x0A, 0x00,       // The source amplifiers' current
  VMCTR1,  1,  0x0E,             // VCOM -0.775 V
  GMCTRP1, 16, 0x02, 0x1C, 0x07, 0x12, 0x37, 0x32, 0x29, 0x2D,
               0x29, 0x25, 0x2B, 0x39, 0x00, 0x01, 0x03, 0x10,
  GMCTRN1, 16, 0x03, 0x1D, 0x07, 0x06, 0x2E, 0x2C, 0x29, 0x2D,
               0x2E, 0x2E, 0x37, 0x3F, 0x00, 0x00, 0x02, 0x10,
};
// clang-format on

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

static void send_drive_settings(void) {
  for (uint8_t at = 0; at < sizeof DRIVE_SETTINGS;) {
    port_lcd_command(DRIVE_SETTINGS[at++]);
    for (uint8_t left = DRIVE_SETTINGS[at++]; left > 0; left--) port_lcd_data(DRIVE_SETTINGS[at++]);
  }
}

void lcd_start(void) {
  port_lcd_reset(true);
  timer_wait(RESET_PULSE_MS);
  port_lcd_reset(false);
  timer_wait(SETTLE_MS);
  port_lcd_command(SLPOUT);
  timer_wait(SETTLE_MS);
  send_drive_settings();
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
