// All that the core asks of a board. A port implements these, calls the functions of bridge.h,
// and has a board.h that defines:
//
//   BOARD_NAME              up to 12 lower-case letters and digits
//   BOARD_BUFFER_BYTES      the receive buffer, 512 to 32768
//   BOARD_RATES             up to 12 baud rates in hundreds: 1152, then the one to move to when
//                           pictures are being dropped, then any others
//   ROM                     the qualifier that keeps a constant table out of RAM, if one is needed
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "board.h"

/// Disable and re-enable interrupts. Critical sections are short and never nested.
void port_lock(void);
void port_unlock(void);

/// Sleeps until the next interrupt. It may return sooner.
void port_sleep(void);

/// Sets the UART to an entry of BOARD_RATES, 8N1. Called only while it is not sending.
void port_uart_set_rate(uint8_t rate_index);
/// Starts interrupt-driven transmission, which goes on until bridge_next_byte returns false.
void port_uart_start_sending(void);
/// True until the last stop bit has left.
bool port_uart_is_sending(void);

/// Asserts or releases the LCD's reset pin.
void port_lcd_reset(bool is_held);
/// Waits for earlier bytes to leave, pulses CS high, sends one byte with DC low, and raises DC.
/// The pulse restarts the LCD's count of bits, so a stray clock edge spoils one span at most.
void port_lcd_command(uint8_t command);
/// Sends one byte with DC high. It may return while the byte is still leaving.
void port_lcd_data(uint8_t byte);

/// The buttons whose contacts are closed at this instant: S1 is bit 0, S2 bit 1, the stick bit 2.
uint8_t port_read_buttons(void);

/// Each axis in 14-bit ADC counts, 0 to 16383. Right and up are high.
typedef struct {
  uint16_t x, y;
} Stick;

/// Reads both axes with the ADC. It must return within half a millisecond.
Stick port_read_stick(void);

/// Red is bit 0, green bit 1, blue bit 2.
void port_set_led(uint8_t colours);
/// 50 to 10000 Hz, or 0 for silence. Called only when the pitch changes.
void port_set_tone(uint16_t hz);
