#include "port.h"

#include "bridge.h"
#include "registers.h"

#define MCLK_HZ 48000000u
#define SMCLK_HZ 24000000u
#define BUZZER_CLOCK_HZ (SMCLK_HZ / 8)

// A port and a mask, as the two arguments of the functions below.
#define UART_PINS P1, (1u << 2 | 1u << 3)
#define SPI_PINS P1, (1u << 5 | 1u << 6)
#define LCD_CS P5, 1u << 0
#define LCD_DC P3, 1u << 7
#define LCD_RESET P5, 1u << 7
#define BUTTON_S1 P5, 1u << 1
#define BUTTON_S2 P3, 1u << 5
#define BUTTON_STICK P4, 1u << 1
#define STICK_X P6, 1u << 0
#define STICK_Y P4, 1u << 4
#define LED_RED P2, 1u << 6
#define LED_GREEN P2, 1u << 4
#define LED_BLUE P5, 1u << 6
#define BUZZER P2, 1u << 7

#define STICK_X_CHANNEL 15u
#define STICK_Y_CHANNEL 9u

void uart_interrupt(void);

// No interrupt writes to a pin, so reading a port and writing it back is safe.
static inline void drive(uintptr_t port, uint8_t mask, bool is_high) {
  PIN_OUT(port) = is_high ? PIN_OUT(port) | mask : PIN_OUT(port) & (uint8_t)~mask;
}

static inline bool is_low(uintptr_t port, uint8_t mask) { return !(PIN_IN(port) & mask); }

static void make_output(uintptr_t port, uint8_t mask, bool is_high) {
  drive(port, mask, is_high);
  PIN_DIR(port) |= mask;
}

static void pull_up(uintptr_t port, uint8_t mask) {
  drive(port, mask, true);
  PIN_REN(port) |= mask;
}

static void select_peripheral_function(uintptr_t port, uint8_t mask) { PIN_SEL0(port) |= mask; }

static void make_analogue(uintptr_t port, uint8_t mask) {
  PIN_SEL0(port) |= mask;
  PIN_SEL1(port) |= mask;
}

void port_lock(void) { __asm__ volatile("cpsid i" ::: "memory"); }

void port_unlock(void) { __asm__ volatile("cpsie i" ::: "memory"); }

void port_sleep(void) { __asm__ volatile("wfi" ::: "memory"); }

void port_uart_set_rate(uint8_t rate_index) {
  // In the order of BOARD_RATES, for 16-fold oversampling of SMCLK.
  static const struct {
    uint16_t prescaler, modulation;
  } DIVISORS[] = {
      {13, 0x2501}, {1, 0x00A1}, {156, 0x0041}, {78, 0x0021}, {39, 0x0011}, {26, 0xD601},
      {6, 0x2081},  {6, 0x0001}, {3, 0x0241},   {3, 0x0001},  {1, 0x0081},
  };
  UCA0CTLW0 = UC_UART_8N1_SMCLK | UC_RESET;
  UCA0BRW = DIVISORS[rate_index].prescaler;
  UCA0MCTLW = DIVISORS[rate_index].modulation;
  UCA0CTLW0 = UC_UART_8N1_SMCLK;
  UCA0IE = UC_RX;
}

void port_uart_start_sending(void) { UCA0IE = UC_RX | UC_TX; }

bool port_uart_is_sending(void) { return (UCA0IE & UC_TX) || (UCA0STATW & UC_BUSY); }

void uart_interrupt(void) {
  uint16_t pending = UCA0IFG & UCA0IE;
  if (pending & UC_RX) {
    // Reading the byte clears the error flags.
    if (UCA0STATW & UC_OVERRUN) bridge_overrun();
    bridge_received((uint8_t)UCA0RXBUF);
  }
  if (pending & UC_TX) {
    uint8_t byte;
    if (bridge_next_byte(&byte)) {
      UCA0TXBUF = byte;
    } else {
      UCA0IE = UC_RX;
    }
  }
}

void port_lcd_reset(bool is_held) { drive(LCD_RESET, !is_held); }

inline __attribute__((always_inline)) void port_lcd_data(uint8_t byte) {
  while (!(UCB0IFG & UC_TX)) {}
  UCB0TXBUF = byte;
}

// The flag says only that the buffer is free; BUSY covers the byte that is being shifted out.
static void wait_for_spi(void) {
  while (!(UCB0IFG & UC_TX)) {}
  while (UCB0STATW & UC_BUSY) {}
}

void port_lcd_command(uint8_t command) {
  wait_for_spi();
  drive(LCD_CS, true);
  drive(LCD_DC, false);
  drive(LCD_CS, false);
  UCB0TXBUF = command;
  wait_for_spi();
  drive(LCD_DC, true);
}

uint8_t port_read_buttons(void) {
  return (uint8_t)(is_low(BUTTON_S1) | is_low(BUTTON_S2) << 1 | is_low(BUTTON_STICK) << 2);
}

// ENC is set for each sequence and cleared after it, since a sequence that has ended may not start
// again until ENC has been toggled.
Stick port_read_stick(void) {
  ADC14CTL0 = ADC14_ON_ONE_SEQUENCE | ADC14_ENABLE;
  ADC14CTL0 = ADC14_ON_ONE_SEQUENCE | ADC14_ENABLE | ADC14_START;
  while (!(ADC14IFGR0 & 1u << 1)) {}
  ADC14CTL0 = ADC14_ON_ONE_SEQUENCE;
  uint16_t x = (uint16_t)ADC14MEM(0);
  return (Stick){x, (uint16_t)ADC14MEM(1)};
}

void port_set_led(uint8_t colours) {
  drive(LED_RED, colours & 1);
  drive(LED_GREEN, colours & 2);
  drive(LED_BLUE, colours & 4);
}

void port_set_tone(uint16_t hz) {
  TA0CTL = 0;
  TA0CCTL4 = 0;
  if (hz == 0) return;
  uint16_t period = (uint16_t)((BUZZER_CLOCK_HZ + hz / 2u) / hz);
  TA0CCR0 = (uint16_t)(period - 1);
  TA0CCR4 = period / 2;
  TA0CCTL4 = TA_RESET_SET;
  TA0CTL = TA_RESTART_UP_AT_SMCLK_8;
}

static void start_pins(void) {
  make_output(LCD_CS, true);
  make_output(LCD_DC, true);
  make_output(LCD_RESET, true);
  make_output(LED_RED, false);
  make_output(LED_GREEN, false);
  make_output(LED_BLUE, false);
  make_output(BUZZER, false);
  select_peripheral_function(BUZZER);
  select_peripheral_function(UART_PINS);
  select_peripheral_function(SPI_PINS);
  pull_up(BUTTON_S1);
  pull_up(BUTTON_S2);
  pull_up(BUTTON_STICK);
  make_analogue(STICK_X);
  make_analogue(STICK_Y);
}

static void start_spi(void) {
  UCB0CTLW0 = UC_SPI_MASTER_MODE_0_SMCLK | UC_RESET;
  // 12 MHz. The next step up is over the ST7735's limit of 15 MHz.
  UCB0BRW = 2;
  UCB0CTLW0 = UC_SPI_MASTER_MODE_0_SMCLK;
}

static void start_adc(void) {
  ADC14CTL0 = ADC14_ON_ONE_SEQUENCE;
  ADC14MCTL(0) = STICK_X_CHANNEL;
  ADC14MCTL(1) = STICK_Y_CHANNEL | ADC14_LAST_IN_SEQUENCE;
}

static void start_interrupts(void) {
  // The UART buffers only one byte, so its interrupt must be able to preempt the timer's.
  SCB_SHPR3 = SHPR3_SYSTICK_LOWEST;
  NVIC_ISER0 = 1u << EUSCI_A0_IRQ;
  SYST_RVR = MCLK_HZ / 1000 - 1;
  SYST_CVR = 0;
  SYST_CSR = SYST_RUN_AND_INTERRUPT;
}

int main(void) {
  start_pins();
  start_spi();
  start_adc();
  port_uart_set_rate(0);
  start_interrupts();
  bridge_start();
  for (;;) bridge_poll();
}
