#include "queues.h"

#include "bridge.h"
#include "port.h"

// One more than it holds, so that full differs from empty.
#define RECEIVED_SLOTS (BOARD_BUFFER_BYTES + 1u)
#define OUTGOING_SLOTS 64u

static volatile uint8_t received[RECEIVED_SLOTS];
static volatile uint16_t received_head, received_tail;
static volatile uint8_t overruns;

static volatile uint8_t outgoing[OUTGOING_SLOTS];
static volatile uint8_t outgoing_head, outgoing_tail;

void bridge_received(uint8_t byte) {
  uint16_t head = received_head;
  received[head] = byte;
  if (++head == RECEIVED_SLOTS) head = 0;
  if (head == received_tail) {
    overruns++;
  } else {
    received_head = head;
  }
}

void bridge_overrun(void) { overruns++; }

// An 8-bit CPU cannot access a 16-bit index atomically, so interrupts are masked around it.
uint8_t received_peek(const volatile uint8_t **bytes) {
  port_lock();
  uint16_t head = received_head;
  port_unlock();
  uint16_t tail = received_tail;
  uint16_t count = (uint16_t)((head >= tail ? head : RECEIVED_SLOTS) - tail);
  *bytes = &received[tail];
  return (uint8_t)(count > UINT8_MAX ? UINT8_MAX : count);
}

void received_drop(uint8_t count) {
  uint16_t tail = (uint16_t)(received_tail + count);
  if (tail == RECEIVED_SLOTS) tail = 0;
  port_lock();
  received_tail = tail;
  port_unlock();
}

uint8_t received_overruns(void) { return overruns; }

uint8_t outgoing_room(void) {
  return (uint8_t)(OUTGOING_SLOTS - (uint8_t)(outgoing_head - outgoing_tail));
}

void outgoing_put(uint8_t byte) {
  outgoing[outgoing_head % OUTGOING_SLOTS] = byte;
  outgoing_head++;
}

bool bridge_next_byte(uint8_t *byte) {
  if (outgoing_tail == outgoing_head) return false;
  *byte = outgoing[outgoing_tail % OUTGOING_SLOTS];
  outgoing_tail++;
  return true;
}
