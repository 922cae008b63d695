// The main loop: what each message from the host does, and what happens when none comes.
#include "bridge.h"

#include "packet.h"
#include "picture.h"
#include "port.h"
#include "protocol.h"
#include "replies.h"
#include "st7735.h"
#include "waiting.h"

enum {
  BASE_RATE_TIMEOUT_TICKS = 6,
  SESSION_TIMEOUT_TICKS = 20,
  /// Reports also acknowledge, so a separate Ack is sent only when the host's send window may be
  /// full.
  BYTES_PER_ACK = BOARD_BUFFER_BYTES / 4,
  MIN_TONE_HZ = 50,
  MAX_TONE_HZ = 10000,
};

static uint8_t rate = BASE_RATE;
static uint16_t tone_hz;
static uint16_t unacknowledged_bytes;

static void set_outputs(uint8_t led, uint16_t hz) {
  port_set_led(led);
  if (hz < MIN_TONE_HZ || hz > MAX_TONE_HZ) hz = 0;
  if (hz != tone_hz) port_set_tone(hz);
  tone_hz = hz;
}

static void return_to_base_rate(void) {
  link.wanted_rate = BASE_RATE;
  link.announced_rate = BASE_RATE;
}

static void stop_session(void) {
  link.session = NO_SESSION;
  return_to_base_rate();
  set_outputs(0, 0);
  waiting_show();
}

static void start_session(const uint8_t *start) {
  // No report may go out half in the old session and half in the new.
  link.session = NO_SESSION;
  link.stamp = 0;
  link.next_sequence = 0;
  lcd_set_panel((PanelSettings){
      .madctl = start[2],
      .column_offset = start[3],
      .row_offset = start[4],
      .is_inverted = start[5] & 1,
  });
  picture_reset();
  link.session = start[1];
}

static void process_session_message(const uint8_t *bytes, uint8_t length) {
  uint8_t type = bytes[0];
  if (type == MESSAGE_HEARTBEAT && length >= 6) {
    set_outputs(bytes[2], read_u16(&bytes[3]));
    if (bytes[5] < RATE_COUNT) link.wanted_rate = bytes[5];
  } else if (type != MESSAGE_PICTURE || length < 3) {
    return;
  } else if (bytes[2] == link.next_sequence) {
    if (!picture_decode(&bytes[3], (uint8_t)(length - 3))) {
      // A corrupt packet has passed the CRC. Ending the session makes the host redraw everything.
      stop_session();
      return;
    }
    link.next_sequence++;
  }
  // The stamp is updated last, or a report sent in between would tell the host that this packet was
  // lost.
  link.stamp = bytes[1];
  unacknowledged_bytes = (uint16_t)(unacknowledged_bytes + length);
  if (unacknowledged_bytes >= BYTES_PER_ACK) {
    unacknowledged_bytes = 0;
    link.is_ack_pending = true;
  }
}

static void process_message(const uint8_t *bytes, uint8_t length) {
  uint8_t type = bytes[0];
  if (type == MESSAGE_START && length >= 6) {
    start_session(bytes);
  } else if (type == MESSAGE_HELLO || link.session == NO_SESSION) {
    // A host that thinks it has a session learns from this that the board was reset.
    link.is_identity_pending = true;
  } else if (type == MESSAGE_STOP) {
    stop_session();
  } else {
    process_session_message(bytes, length);
  }
}

static void check_host_timeout(void) {
  if (link.session == NO_SESSION) return;
  if (link.ticks_since_packet >= BASE_RATE_TIMEOUT_TICKS) return_to_base_rate();
  if (link.ticks_since_packet >= SESSION_TIMEOUT_TICKS) stop_session();
}

static void apply_announced_rate(void) {
  if (link.announced_rate == rate) return;
  port_lock();
  if (!port_uart_is_sending()) {
    rate = link.announced_rate;
    port_uart_set_rate(rate);
  }
  port_unlock();
}

void bridge_start(void) {
  lcd_start();
  waiting_show();
  lcd_switch_on();
}

void bridge_poll(void) {
  Message message;
  bool was_busy = packet_receive(&message);
  if (message.length > 0) {
    process_message(message.bytes, message.length);
    // A host that sends Hello has abandoned the session, so Hello must not reset the timeout.
    if (message.bytes[0] != MESSAGE_HELLO) link.ticks_since_packet = 0;
  }
  check_host_timeout();
  apply_announced_rate();
  // A byte that arrives just before the sleep waits a millisecond at most, for the timer.
  if (!was_busy) port_sleep();
}
