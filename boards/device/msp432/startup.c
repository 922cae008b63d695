// From reset to main(): the vector table, RAM, and the 48 MHz clock.
#include <stdbool.h>

#include "bridge.h"
#include "registers.h"

#define CRYSTAL_PINS 0x0Cu
/// About half a second at the 3 MHz that the chip starts on. A crystal needs a few milliseconds.
#define CRYSTAL_TRIES 150000u

// From link.ld.
extern uint32_t stack_top[], data_image[], data_start[], data_end[], bss_start[], bss_end[];

int main(void);
void uart_interrupt(void);
void reset(void);

static void wait_for_power(void) {
  while (PCMCTL1 & PCM_BUSY) {}
}

static bool start_crystal(void) {
  PIN_SEL0(PJ) |= CRYSTAL_PINS;
  CSCTL2 |= CS_HFXT_ON_48MHZ;
  for (uint32_t tries = 0; tries < CRYSTAL_TRIES; tries++) {
    CSCLRIFG = CS_HFXT_FAULT;
    if (!(CSIFG & CS_HFXT_FAULT)) return true;
  }
  return false;
}

// The core's voltage and the flash's wait states must rise before the clock does. The flash's
// read buffers then hide most of the waiting.
static void start_48_mhz_clock(void) {
  wait_for_power();
  PCMCTL0 = PCM_VCORE1;
  wait_for_power();
  FLCTL_BANK0_RDCTL = (FLCTL_BANK0_RDCTL & ~RDCTL_WAIT_MASK) | RDCTL_WAIT_2 | RDCTL_BUFFERS;
  FLCTL_BANK1_RDCTL = (FLCTL_BANK1_RDCTL & ~RDCTL_WAIT_MASK) | RDCTL_WAIT_2 | RDCTL_BUFFERS;

  CSKEY = CS_UNLOCK;
  if (start_crystal()) {
    CSCTL1 = CS_FROM_HFXT;
  } else {
    // Less exact, but good enough for 115200 baud. The dividers go first.
    CSCTL1 = CS_FROM_DCO;
    CSCTL0 = CS_DCO_48MHZ;
  }
  CSKEY = 0;
}

void reset(void) {
  WDTCTL = WDT_HOLD;
  start_48_mhz_clock();
  const uint32_t *from = data_image;
  for (uint32_t *to = data_start; to < data_end;) *to++ = *from++;
  for (uint32_t *to = bss_start; to < bss_end;) *to++ = 0;
  main();
}

// A fault resets the chip instead of hanging it. The host notices the reset and redraws.
static void restart(void) {
  SCB_AIRCR = AIRCR_RESET;
  for (;;) {}
}

enum { RESET = 1, NMI, HARD_FAULT, SYSTICK = 15, FIRST_IRQ, VECTOR_COUNT = 57 };

// The other faults are off, and so become hard faults; no other interrupt is enabled.
__attribute__((section(".vectors"), used)) static const union {
  uint32_t *stack;
  void (*handler)(void);
} VECTORS[VECTOR_COUNT] = {
    {.stack = stack_top},
    [RESET] = {.handler = reset},
    [NMI] = {.handler = restart},
    [HARD_FAULT] = {.handler = restart},
    [SYSTICK] = {.handler = bridge_millisecond},
    [FIRST_IRQ + EUSCI_A0_IRQ] = {.handler = uart_interrupt},
};
