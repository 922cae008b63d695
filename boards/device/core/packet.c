#include "packet.h"

#include "port.h"
#include "protocol.h"
#include "queues.h"

enum {
  DELIMITER = 0,
  /// A delimiter at each end, and COBS's first byte.
  FRAMING_BYTES = 3,
};

/// The packet that is being received. It is COBS-decoded in place.
static uint8_t packet[1 + MAX_PACKET_BYTES];
static uint8_t packet_length;
static bool is_too_long;

// CRC-16/GENIBUS (polynomial 0x1021), a byte at a time and with no table. Without its final
// inversion, a zero gained or lost at the end of a packet would pass.
static uint16_t crc16(const uint8_t *bytes, uint8_t length) {
  uint8_t high = 0xFF, low = 0xFF;
  while (length-- > 0) {
    uint8_t top = high ^ *bytes++;
    top ^= (uint8_t)(top >> 4);
    high = low ^ (uint8_t)(top << 4) ^ (uint8_t)(top >> 3);
    low = top ^ (uint8_t)(top << 5);
  }
  return (uint16_t) ~((unsigned)high << 8 | low);
}

// COBS decoding: each code byte is the distance to the next, and all but the first replace a zero.
static bool restore_zeros(uint8_t length) {
  uint16_t at = 0;
  while (at < length) {
    uint8_t distance = packet[at];
    packet[at] = 0;
    at = (uint16_t)(at + distance);
  }
  return at == length;
}

static uint8_t finish_packet(void) {
  uint8_t length = is_too_long ? 0 : packet_length;
  packet_length = 0;
  is_too_long = false;
  if (length <= 1 + CHECKSUM_BYTES || !restore_zeros(length)) return 0;
  uint16_t checksum = (uint16_t)((uint16_t)packet[length - 2] << 8 | packet[length - 1]);
  length = (uint8_t)(length - 1 - CHECKSUM_BYTES);
  return crc16(&packet[1], length) == checksum ? length : 0;
}

bool packet_receive(Message *message) {
  const volatile uint8_t *bytes;
  uint8_t available = received_peek(&bytes);
  uint8_t taken = 0;
  uint8_t length = packet_length;
  bool has_ended = false;
  while (taken < available) {
    uint8_t byte = bytes[taken++];
    if (byte == DELIMITER) {
      has_ended = true;
      break;
    }
    if (length == sizeof packet) {
      is_too_long = true;
    } else {
      packet[length++] = byte;
    }
  }
  packet_length = length;
  received_drop(taken);
  message->bytes = &packet[1];
  message->length = has_ended ? finish_packet() : 0;
  return taken > 0;
}

bool packet_send(uint8_t *bytes, uint8_t length) {
  if (outgoing_room() < length + CHECKSUM_BYTES + FRAMING_BYTES) return false;
  uint16_t checksum = crc16(bytes, length);
  bytes[length++] = (uint8_t)(checksum >> 8);
  bytes[length++] = (uint8_t)checksum;

  // The leading delimiter separates this packet from any noise before it.
  outgoing_put(DELIMITER);
  for (uint8_t start = 0; start <= length; start++) {
    uint8_t end = start;
    while (end < length && bytes[end] != 0) end++;
    outgoing_put((uint8_t)(end - start + 1));
    while (start < end) outgoing_put(bytes[start++]);
  }
  outgoing_put(DELIMITER);
  port_uart_start_sending();
  return true;
}
