// Messages to the host. All are sent from the timer's interrupt, so packets never interleave.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "port.h"

/// Shared by the main loop and the interrupt. Each field is one byte, so none can be half written.
typedef struct {
  uint8_t session;
  /// The stamp of the last packet that was processed.
  uint8_t stamp;
  uint8_t next_sequence;
  /// A new rate takes effect after the report that announces it.
  uint8_t wanted_rate, announced_rate;
  /// Ticks since the last good packet.
  uint8_t ticks_since_packet;
  bool is_identity_pending, is_ack_pending;
} Link;

extern volatile Link link;

enum { RATE_COUNT = sizeof((const uint16_t[]){BOARD_RATES}) / sizeof(uint16_t) };

/// Call once a tick. It advances the tick counters and, during a session, sends the input report.
void replies_send_report(void);
/// Sends an identity or an acknowledgement, if one is pending.
void replies_send_pending(void);
