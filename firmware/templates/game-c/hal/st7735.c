// The LCD's controller, a Sitronix ST7735S, and the SPI that talks to it.
#include "board.h"
#include "drivers.h"

// Commands, by their names in its datasheet.
enum {
  SLPOUT = 0x11,  // Wake up
  NORON = 0x13,   // Use the whole panel
  GAMSET = 0x26,  // Choose a built-in gamma curve
  DISPON = 0x29,  // Show the picture
  CASET = 0x2A,   // Choose columns
  RASET = 0x2B,   // Choose rows
  RAMWR = 0x2C,   // Fill them with the pixels that follow
  MADCTL = 0x36,  // Which way up
  COLMOD = 0x3A,  // Bits a pixel
  FRMCTR1 = 0xB1, // Frame rate
  INVCTR = 0xB4,  // How the polarity alternates
  PWCTR1 = 0xC0,  // Source voltages
  PWCTR2 = 0xC1,  // Gate voltages
  PWCTR3 = 0xC2,  // The amplifiers' current
  VMCTR1 = 0xC5,  // The common electrode's voltage
  GMCTRP1 = 0xE0, // The gamma curve, point by point, for positive drive
  GMCTRN1 = 0xE1, // And for negative
};

enum { MADCTL_MY = 0x80, MADCTL_MX = 0x40, MADCTL_BGR = 0x08, COLMOD_RGB565 = 0x05 };

/// The controller has more memory than the panel has pixels. The panel starts here.
enum { FIRST_COLUMN = 2, FIRST_ROW = 3 };

enum { RESET_PULSE_MS = 1, SETTLE_MS = 120, SPI_DIVISOR = 2 };

_Static_assert(SMCLK_HZ / SPI_DIVISOR <= 15000000, "the ST7735S takes 15 MHz at most");

// How the glass is driven. The emulator's picture is the same without these, but a real panel can
// start with a gamma of 1.0, and look washed out. The curve is the one that TI's driver chooses,
// and the other values are those that Valvano's gives this panel.
// clang-format off
static const struct {
  uint8_t command, count, parameters[16];
} DRIVE_SETTINGS[] = {
  {GAMSET,  1,  {0x04}},
  {FRMCTR1, 3,  {0x01, 0x2C, 0x2D}},
  {INVCTR,  1,  {0x07}},
  {PWCTR1,  3,  {0xA2, 0x02, 0x84}},
  {PWCTR2,  1,  {0xC5}},
  {PWCTR3,  2,  {0x0A, 0x00}},
  {VMCTR1,  1,  {0x0E}},
  {GMCTRP1, 16, {0x02, 0x1C, 0x07, 0x12, 0x37, 0x32, 0x29, 0x2D,
                 0x29, 0x25, 0x2B, 0x39, 0x00, 0x01, 0x03, 0x10}},
  {GMCTRN1, 16, {0x03, 0x1D, 0x07, 0x06, 0x2E, 0x2C, 0x29, 0x2D,
                 0x2E, 0x2E, 0x37, 0x3F, 0x00, 0x00, 0x02, 0x10}},
};
// clang-format on

static void spi_init(void) {
  // Mode 0, high bit first. TI's CKPH is the opposite of everyone else's CPHA.
  UCB0CTLW0 = UCSWRST | UCSSEL_SMCLK | UCSYNC | UCMST | UCMSB | UCCKPH;
  UCB0BRW = SPI_DIVISOR;
  pin_give_to_peripheral(PIN_LCD_CLOCK);
  pin_give_to_peripheral(PIN_LCD_DATA);
  UCB0CTLW0 &= ~UCSWRST;
}

// A byte takes only 32 cycles on the wire, so a call for each would leave the wire idle.
static inline __attribute__((always_inline)) void send(uint8_t byte) {
  while (!(UCB0IFG & UCTXIFG)) {}
  UCB0TXBUF = byte;
}

// TXIFG means only that there is room for another byte. The last may still be going out.
static void wait_until_sent(void) {
  while (!(UCB0IFG & UCTXIFG)) {}
  while (UCB0STATW & UCBUSY) {}
}

static void send_command(uint8_t command) {
  wait_until_sent();
  // A pulse on CS restarts the controller's count of bits, in case noise has upset it.
  pin_write(PIN_LCD_CS, true);
  pin_write(PIN_LCD_DC, false);
  pin_write(PIN_LCD_CS, false);
  send(command);
  wait_until_sent();
  pin_write(PIN_LCD_DC, true);
}

static void send_range(uint8_t command, uint16_t first, uint16_t last) {
  send_command(command);
  send(first >> 8);
  send(first & 0xFF);
  send(last >> 8);
  send(last & 0xFF);
}

void st7735_init(void) {
  pin_make_output(PIN_LCD_CS, true);
  pin_make_output(PIN_LCD_DC, true);
  spi_init();

  pin_make_output(PIN_LCD_RST, false);
  timer_sleep_ms(RESET_PULSE_MS);
  pin_write(PIN_LCD_RST, true);
  timer_sleep_ms(SETTLE_MS);
  send_command(SLPOUT);
  timer_sleep_ms(SETTLE_MS);

  for (unsigned i = 0; i < sizeof DRIVE_SETTINGS / sizeof DRIVE_SETTINGS[0]; i++) {
    send_command(DRIVE_SETTINGS[i].command);
    for (int at = 0; at < DRIVE_SETTINGS[i].count; at++) send(DRIVE_SETTINGS[i].parameters[at]);
  }
  send_command(COLMOD);
  send(COLMOD_RGB565);
  // On the BoosterPack the panel is upside down, and has its red and blue swapped.
  send_command(MADCTL);
  send(MADCTL_MX | MADCTL_MY | MADCTL_BGR);
  send_command(NORON);
}

void st7735_switch_on(void) { send_command(DISPON); }

void st7735_paint(int x, int y, const Colour *pixels, int count,
                  const uint16_t rgb565[PALETTE_SIZE]) {
  send_range(CASET, FIRST_COLUMN + x, FIRST_COLUMN + x + count - 1);
  send_range(RASET, FIRST_ROW + y, FIRST_ROW + y);
  send_command(RAMWR);
  for (int i = 0; i < count; i++) {
    uint16_t colour = rgb565[pixels[i] % PALETTE_SIZE];
    send(colour >> 8);
    send(colour & 0xFF);
  }
}
