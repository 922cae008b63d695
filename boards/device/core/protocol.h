// The constants of docs/protocol.md.
#pragma once

#include <stdint.h>

enum {
  PROTOCOL_VERSION = 1,
  /// With its checksum, before framing.
  MAX_PACKET_BYTES = 254,
  LCD_SIZE = 128,
  PALETTE_SIZE = 16,
  BUTTON_COUNT = 3,
  TICK_MS = 50,
  NO_SESSION = 0,
  /// The index of 115200 baud.
  BASE_RATE = 0,
};

enum {
  MESSAGE_HELLO = 0x01,
  MESSAGE_START = 0x02,
  MESSAGE_STOP = 0x03,
  MESSAGE_HEARTBEAT = 0x04,
  MESSAGE_PICTURE = 0x05,
  MESSAGE_IDENTITY = 0x81,
  MESSAGE_REPORT = 0x82,
  MESSAGE_ACK = 0x83,
};

enum {
  CAN_MOVE = 1 << 0,
  CAN_REPEAT = 1 << 1,
  CAN_RECOLOUR = 1 << 2,
  CAN_STENCIL = 1 << 3,
};

/// The first code of each picture operation.
enum {
  OP_RUN = 0x00,
  OP_LONG_RUN = 0x70,
  OP_SKIP = 0x80,
  OP_LITERAL = 0xC0,
  OP_REPEAT = 0xD0,
  OP_LONG_REPEAT = 0xDF,
  OP_LONG_SKIP = 0xE0,
  OP_WINDOW = 0xF0,
  OP_COLOUR = 0xF1,
  OP_SHOW = 0xF2,
  OP_MOVE = 0xF3,
  OP_STENCIL = 0xF4,
  OP_UNUSED = 0xFF,
};

static inline uint16_t read_u16(const uint8_t *bytes) {
  return (uint16_t)(bytes[0] | (uint16_t)bytes[1] << 8);
}
