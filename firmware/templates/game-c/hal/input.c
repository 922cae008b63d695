// The stick, which the ADC reads on request, and the buttons, which an interrupt watches.
#include "board.h"
#include "drivers.h"

// ---- Buttons

/// A contact bounces as it closes or opens. So its first edge is believed, and then it is ignored
/// for this long.
enum { DEBOUNCE_MS = 50 };

typedef struct {
  bool held;
  bool pressed; ///< Latched until it is read, so that a tap between two ticks is not lost.
  uint8_t ignore_ms;
} Contact;

static volatile struct { Contact s1, s2, stick; } contacts;

static void poll_contact(volatile Contact *contact, Pin pin) {
  if (contact->ignore_ms > 0 && --contact->ignore_ms > 0) return;
  bool is_down = !pin_is_high(pin);
  if (is_down == contact->held) return;
  contact->held = is_down;
  contact->ignore_ms = DEBOUNCE_MS;
  if (is_down) contact->pressed = true;
}

void input_poll_buttons(void) {
  poll_contact(&contacts.s1, PIN_S1);
  poll_contact(&contacts.s2, PIN_S2);
  poll_contact(&contacts.stick, PIN_STICK_BUTTON);
}

static Button take_button(volatile Contact *contact) {
  // A press that came between reading the latch and clearing it would be lost.
  disable_interrupts();
  Button button = {.held = contact->held, .pressed = contact->pressed};
  contact->pressed = false;
  enable_interrupts();
  return button;
}

// ---- Stick

enum { SLOT_X, SLOT_Y };

// In ADC counts. A stick never rests exactly at the centre, so it has a dead zone. It must come
// further back to let go than it went to push (hysteresis), or noise would make it stutter.
enum { CENTRE = 8192, PUSH_FROM_CENTRE = 4000, RELEASE_FROM_CENTRE = 2000 };

static struct { int x, y; } stick_direction;

static int next_direction(int current, int from_centre) {
  if (from_centre >= PUSH_FROM_CENTRE) return 1;
  if (from_centre <= -PUSH_FROM_CENTRE) return -1;
  return from_centre * current > RELEASE_FROM_CENTRE ? current : 0;
}

// ---- Both

void input_init(void) {
  pin_pull_up(PIN_S1);
  pin_pull_up(PIN_S2);
  pin_pull_up(PIN_STICK_BUTTON);
  pin_make_analog(PIN_STICK_X);
  pin_make_analog(PIN_STICK_Y);

  // One start converts X and then Y. The ADC can be set up only while ENC is clear.
  ADC14CTL0 = ADC14ON | ADC14CONSEQ_SEQUENCE | ADC14MSC | ADC14SHP | ADC14SHT0_32_CLOCKS;
  ADC14MCTL(SLOT_X) = ADC_CHANNEL_STICK_X;
  ADC14MCTL(SLOT_Y) = ADC_CHANNEL_STICK_Y | ADC14EOS;
}

Input input_read(void) {
  // Both conversions take some microseconds. Reading a result clears its flag.
  ADC14CTL0 |= ADC14ENC;
  ADC14CTL0 |= ADC14SC;
  while (!(ADC14IFGR0 & (1u << SLOT_Y))) {}
  // The sequence may not start again until ENC has been cleared and set.
  ADC14CTL0 &= ~ADC14ENC;
  int raw_x = ADC14MEM(SLOT_X);
  int raw_y = ADC14MEM(SLOT_Y);

  // The stick reads high for up, but the LCD counts rows downwards.
  stick_direction.x = next_direction(stick_direction.x, raw_x - CENTRE);
  stick_direction.y = next_direction(stick_direction.y, CENTRE - raw_y);

  return (Input){
      .x = stick_direction.x,
      .y = stick_direction.y,
      .raw_x = raw_x,
      .raw_y = raw_y,
      .s1 = take_button(&contacts.s1),
      .s2 = take_button(&contacts.s2),
      .stick = take_button(&contacts.stick),
  };
}
