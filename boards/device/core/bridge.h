// What a port calls: two functions from main(), and the rest from interrupts.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Wakes the LCD and shows the waiting screen. Interrupts must be running.
void bridge_start(void);
/// Processes at most one packet, or sleeps if there is none. Call it in an endless loop.
void bridge_poll(void);

/// Call from a 1 ms timer interrupt. It can take longer than one byte time, so the UART's
/// interrupts must be able to preempt it.
void bridge_millisecond(void);

/// Call from the UART's receive interrupt, for each byte.
void bridge_received(uint8_t byte);
/// Call from the UART's receive interrupt on an overrun: a byte lost because the one before was not
/// read in time.
void bridge_overrun(void);
/// Call when the UART can send, to get the next byte. False if there is none.
bool bridge_next_byte(uint8_t *byte);
