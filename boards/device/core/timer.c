// Everything that must happen on time happens here, in the interrupt, however long painting takes.
#include "timer.h"

#include "bridge.h"
#include "buttons.h"
#include "port.h"
#include "protocol.h"
#include "replies.h"

static volatile uint8_t now_ms;
static uint8_t ms_into_tick;

void bridge_millisecond(void) {
  now_ms++;
  buttons_sample(port_read_buttons());
  if (++ms_into_tick < TICK_MS) {
    replies_send_pending();
  } else {
    ms_into_tick = 0;
    replies_send_report();
  }
}

void timer_wait(uint8_t ms) {
  // The first millisecond may be nearly over, so it does not count.
  uint8_t start_ms = now_ms;
  while ((uint8_t)(now_ms - start_ms) <= ms) port_sleep();
}
