#include "port.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "bridge.h"

#define CPU_HZ 16000000UL

// Port B
#define LCD_DC _BV(0)   // D8
#define BUZZER _BV(1)   // D9, which Timer 1 can toggle
#define LCD_CS _BV(2)   // D10, which must be an output for the SPI to stay master
#define LCD_MOSI _BV(3) // D11
#define LCD_SCK _BV(5)  // D13

// Port C
#define STICK_X_CHANNEL 0 // A0
#define STICK_Y_CHANNEL 1 // A1
#define LED_SHIFT 3       // A3 red, A4 green, A5 blue
#define LEDS (7 << LED_SHIFT)

// Port D
#define BUTTON_SHIFT 2 // D2 S1, D3 S2, D4 the stick
#define BUTTONS (7 << BUTTON_SHIFT)
#define LCD_RESET _BV(7) // D7

static volatile bool is_sending;

void port_lock(void) { cli(); }

void port_unlock(void) { sei(); }

void port_sleep(void) { sleep_cpu(); }

void port_uart_set_rate(uint8_t rate_index) {
  // In the order of BOARD_RATES: 2,000,000 / baud - 1. 57600 errs fast, as an Uno's USB chip does.
  static const ROM uint8_t DIVISORS[] = {16, 3, 207, 103, 51, 33, 7, 1};
  UBRR0 = DIVISORS[rate_index];
}

static void send_next_byte(void) {
  uint8_t byte = 0;
  is_sending = bridge_next_byte(&byte);
  if (is_sending) UDR0 = byte;
}

void port_uart_start_sending(void) {
  port_lock();
  if (!is_sending) send_next_byte();
  port_unlock();
}

bool port_uart_is_sending(void) { return is_sending; }

// "Transmit complete", not "register empty": it also says when the rate may change.
ISR(USART_TX_vect) { send_next_byte(); }

ISR(USART_RX_vect) {
  if (UCSR0A & _BV(DOR0)) bridge_overrun();
  bridge_received(UDR0);
}

ISR(TIMER2_COMPA_vect, ISR_NOBLOCK) { bridge_millisecond(); }

void port_lcd_reset(bool is_held) {
  if (is_held) {
    PORTD &= (uint8_t)~LCD_RESET;
  } else {
    PORTD |= LCD_RESET;
  }
}

static inline __attribute__((always_inline)) void wait_for_spi(void) {
  while (!(SPSR & _BV(SPIF))) {}
}

// Waiting before a byte, not after it, lets the decoder work while the byte leaves.
inline __attribute__((always_inline)) void port_lcd_data(uint8_t byte) {
  wait_for_spi();
  SPDR = byte;
}

void port_lcd_command(uint8_t command) {
  wait_for_spi();
  PORTB |= LCD_CS;
  PORTB &= (uint8_t)~LCD_DC;
  PORTB &= (uint8_t)~LCD_CS;
  SPDR = command;
  wait_for_spi();
  PORTB |= LCD_DC;
}

uint8_t port_read_buttons(void) { return (uint8_t)((~PIND & BUTTONS) >> BUTTON_SHIFT); }

static void wait_for_adc(void) {
  while (ADCSRA & _BV(ADSC)) {}
}

static uint16_t read_axis(uint8_t channel) {
  // Going to sleep starts a conversion, of the last channel, and it may still be running.
  wait_for_adc();
  ADMUX = _BV(REFS0) | channel;
  ADCSRA |= _BV(ADSC);
  wait_for_adc();
  // Scales 10-bit ADC counts to 14, repeating the top bits so that full scale stays full scale.
  uint16_t reading = ADC;
  return reading << 4 | reading >> 6;
}

Stick port_read_stick(void) {
  uint16_t x = read_axis(STICK_X_CHANNEL);
  return (Stick){x, read_axis(STICK_Y_CHANNEL)};
}

void port_set_led(uint8_t colours) { PORTC = (uint8_t)(colours << LED_SHIFT) & LEDS; }

void port_set_tone(uint16_t hz) {
  // Disconnected, the pin rests low, so no current flows through a silent buzzer.
  TCCR1A = 0;
  TCCR1B = 0;
  if (hz == 0) return;
  OCR1A = (uint16_t)((CPU_HZ / 8 / 2 + hz / 2) / hz - 1);
  TCNT1 = 0;
  TCCR1A = _BV(COM1A0);
  TCCR1B = _BV(WGM12) | _BV(CS11);
}

static void start_pins(void) {
  PORTB = LCD_CS | LCD_DC;
  DDRB = LCD_CS | LCD_DC | LCD_MOSI | LCD_SCK | BUZZER;
  DDRC = LEDS;
  PORTD = BUTTONS | LCD_RESET;
  DDRD = LCD_RESET;
}

static void start_spi(void) {
  SPCR = _BV(SPE) | _BV(MSTR);
  SPSR = _BV(SPI2X);
  // A dummy byte, sent with CS high, sets the SPIF flag that every later byte waits for.
  SPDR = 0;
  wait_for_spi();
}

static void start_uart(void) {
  UCSR0A = _BV(U2X0);
  port_uart_set_rate(0);
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0) | _BV(TXCIE0);
}

static void start_adc(void) {
  DIDR0 = _BV(STICK_X_CHANNEL) | _BV(STICK_Y_CHANNEL);
  ADMUX = _BV(REFS0);
  // 125 kHz, within the 200 kHz that full resolution allows.
  ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
}

static void start_timer(void) {
  TCCR2A = _BV(WGM21);
  OCR2A = CPU_HZ / 128 / 1000 - 1;
  TIMSK2 = _BV(OCIE2A);
  TCCR2B = _BV(CS22) | _BV(CS20);
}

int main(void) {
  start_pins();
  start_spi();
  start_uart();
  start_adc();
  start_timer();
  // Idle mode, in which the timer and the UART run on.
  SMCR = _BV(SE);
  sei();
  bridge_start();
  for (;;) bridge_poll();
}
