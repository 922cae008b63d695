// Packet framing: a CRC-16 after each message, COBS encoding to remove zeros, and a zero delimiter.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CHECKSUM_BYTES = 2 };

typedef struct {
  const uint8_t *bytes;
  /// 0 if no whole, undamaged message has arrived.
  uint8_t length;
} Message;

/// Consumes received bytes, up to the end of a packet at most. False if there were none. The
/// message is valid until the next call.
bool packet_receive(Message *message);

/// Queues a message, or returns false if there is no room. `bytes` must have CHECKSUM_BYTES to
/// spare after `length`. Only the timer's interrupt may call it.
bool packet_send(uint8_t *bytes, uint8_t length);
