// The decoder of picture operations. No input can make it write outside the LCD.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void picture_reset(void);

/// Executes one packet's operations. False if one is unknown, truncated or out of bounds.
bool picture_decode(const uint8_t *operations, uint8_t length);
