// Debouncing, and the latch that keeps a tap until it is reported.
#pragma once

#include <stdint.h>

/// Call once a millisecond, with a bit set for each closed contact.
void buttons_sample(uint8_t closed);
uint8_t buttons_held(void);
/// The buttons that have gone down since the last call.
uint8_t buttons_take_pressed(void);
