// The receive and transmit ring buffers, between the UART's interrupts and the rest of the core.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Points `bytes` at the oldest contiguous received bytes, and returns how many: 255 at most.
uint8_t received_peek(const volatile uint8_t **bytes);
/// Removes the first `count` of the bytes that received_peek gave.
void received_drop(uint8_t count);
/// How many bytes were lost in the UART or to a full queue, modulo 256.
uint8_t received_overruns(void);

uint8_t outgoing_room(void);
/// There must be room. Only the timer's interrupt may call it.
void outgoing_put(uint8_t byte);
