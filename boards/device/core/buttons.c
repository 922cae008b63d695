#include "buttons.h"

#include "protocol.h"

// Debounce times. A press is accepted quickly, so that a short tap counts and a lone spike does
// not. A release takes longer, so that the gaps in a bounce, on either edge, never count as one.
enum { PRESS_MS = 2, RELEASE_MS = 7 };

static uint8_t held, pressed;
/// For how long each contact has disagreed with `held`.
static uint8_t changed_ms[BUTTON_COUNT];

void buttons_sample(uint8_t closed) {
  uint8_t bit = 1;
  for (uint8_t button = 0; button < BUTTON_COUNT; button++, bit = (uint8_t)(bit << 1)) {
    if (((closed ^ held) & bit) == 0) {
      changed_ms[button] = 0;
    } else if (++changed_ms[button] == (held & bit ? RELEASE_MS : PRESS_MS)) {
      changed_ms[button] = 0;
      held ^= bit;
      pressed |= held & bit;
    }
  }
}

uint8_t buttons_held(void) { return held; }

uint8_t buttons_take_pressed(void) {
  uint8_t taken = pressed;
  pressed = 0;
  return taken;
}
