// The game's colours and sprites. They are drawn in art.c.
#pragma once

#include "kit/kit.h"

/// Names for some of the palette's colours.
enum { BLACK = 0x0, NAVY = 0x1, SLATE = 0x2, GREY = 0x4, WHITE = 0x5, RED = 0x7, GOLD = 0xa };

extern const uint32_t PALETTE[PALETTE_SIZE];
extern const Sprite ARROW, PLAYERS[2], OBSTACLES[5], DIGITS[10];
