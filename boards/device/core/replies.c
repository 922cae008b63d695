#include "replies.h"

#include "buttons.h"
#include "canvas.h"
#include "packet.h"
#include "protocol.h"
#include "queues.h"

volatile Link link;

static uint8_t tick;
// Running counters rather than flags, so that a lost report's presses show in the next one.
static uint8_t press_counts[BUTTON_COUNT];

static uint8_t *put_u16(uint8_t *at, uint16_t value) {
  *at++ = (uint8_t)value;
  *at++ = (uint8_t)(value >> 8);
  return at;
}

static uint8_t *put_progress(uint8_t *at, uint8_t type) {
  *at++ = type;
  *at++ = link.session;
  *at++ = link.stamp;
  *at++ = link.next_sequence;
  return at;
}

void replies_send_report(void) {
  tick++;
  if (link.ticks_since_packet < UINT8_MAX) link.ticks_since_packet++;
  uint8_t pressed = buttons_take_pressed();
  if (link.session == NO_SESSION) return;

  uint8_t report[15 + CHECKSUM_BYTES];
  uint8_t *at = put_progress(report, MESSAGE_REPORT);
  *at++ = tick;
  Stick stick = port_read_stick();
  at = put_u16(put_u16(at, stick.x), stick.y);
  *at++ = buttons_held();
  for (uint8_t button = 0; button < BUTTON_COUNT; button++, pressed >>= 1) {
    if (pressed & 1) press_counts[button]++;
    *at++ = press_counts[button];
  }
  *at++ = received_overruns();
  *at++ = link.wanted_rate;
  if (packet_send(report, (uint8_t)(at - report))) link.announced_rate = link.wanted_rate;
}

static bool send_identity(void) {
  static const ROM uint16_t RATES[] = {BOARD_RATES};
  static const ROM char NAME[] = BOARD_NAME;

  uint8_t identity[8 + sizeof RATES + sizeof NAME + CHECKSUM_BYTES];
  uint8_t *at = identity;
  *at++ = MESSAGE_IDENTITY;
  *at++ = PROTOCOL_VERSION;
  *at++ = link.session;
  at = put_u16(put_u16(at, canvas_capabilities()), BOARD_BUFFER_BYTES);
  *at++ = RATE_COUNT;
  for (uint8_t index = 0; index < RATE_COUNT; index++) at = put_u16(at, RATES[index]);
  *at++ = sizeof NAME - 1;
  for (uint8_t index = 0; index < sizeof NAME - 1; index++) *at++ = (uint8_t)NAME[index];
  return packet_send(identity, (uint8_t)(at - identity));
}

static bool send_ack(void) {
  uint8_t ack[4 + CHECKSUM_BYTES];
  return packet_send(ack, (uint8_t)(put_progress(ack, MESSAGE_ACK) - ack));
}

void replies_send_pending(void) {
  if (link.is_identity_pending) {
    link.is_identity_pending = !send_identity();
  } else if (link.is_ack_pending) {
    link.is_ack_pending = !send_ack();
  }
}
