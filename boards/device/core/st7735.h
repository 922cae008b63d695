// The LCD's controller.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "port.h"

/// How the panel is wired to the controller, which differs between modules.
typedef struct {
  uint8_t madctl;
  uint8_t column_offset;
  uint8_t row_offset;
  bool is_inverted;
} PanelSettings;

/// Resets and wakes the controller, and sets its gamma, frame rate and voltages. It leaves the
/// display off, and takes a quarter of a second.
void lcd_start(void);
void lcd_set_panel(PanelSettings panel);
/// Fills the controller's whole memory, so that no panel offset can show stale pixels.
void lcd_clear(uint16_t rgb565);
void lcd_switch_on(void);

/// Sets where the next `count` pixels go, all in one row. It sends nothing if they follow the last.
void lcd_begin_span(uint8_t x, uint8_t y, uint8_t count);

static inline void lcd_pixel(uint16_t rgb565) {
  port_lcd_data((uint8_t)(rgb565 >> 8));
  port_lcd_data((uint8_t)rgb565);
}
