// For a board with 32 KB to spare: a picture is built in RAM, and only what differs from the last
// one is painted, all at once.
#include "canvas.h"

#include "protocol.h"
#include "st7735.h"

enum { PIXELS_PER_WORD = 4, WORDS_PER_ROW = LCD_SIZE / PIXELS_PER_WORD };

typedef union {
  uint8_t slots[LCD_SIZE];
  uint32_t words[WORDS_PER_ROW];
} Row;

/// A value that no word of four palette slots can have. It forces a repaint.
#define NO_SLOTS UINT32_MAX

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "copy() joins words low byte first");

static Row shown[LCD_SIZE], next[LCD_SIZE];
static bool is_row_touched[LCD_SIZE];
static uint16_t palette[PALETTE_SIZE];
/// A bit for each slot whose pixels on the LCD may be the wrong colour.
static uint16_t stale_slots;

static uint8_t *span_to_write(uint8_t x, uint8_t y) {
  is_row_touched[y] = true;
  return &next[y].slots[x];
}

/// Four pixels at once.
typedef uint32_t __attribute__((may_alias)) Word;

// A scrolling game moves nearly the whole picture in each frame. The Cortex-M0 has no unaligned
// loads, so a word that straddles two is joined from them.
static void copy(uint8_t *to, const uint8_t *from, unsigned count) {
  const uint8_t *end = to + count;
  while (to < end && (uintptr_t)to % PIXELS_PER_WORD != 0) *to++ = *from++;
  unsigned words = (unsigned)(end - to) / PIXELS_PER_WORD;
  unsigned misalignment = (uintptr_t)from % PIXELS_PER_WORD;
  const Word *source = (const Word *)(from - misalignment);
  Word *target = (Word *)to;
  to += words * PIXELS_PER_WORD;
  from += words * PIXELS_PER_WORD;
  if (misalignment == 0) {
    while (target < (Word *)to) *target++ = *source++;
  } else {
    for (unsigned low_bits = 8 * misalignment; target < (Word *)to; source++) {
      *target++ = source[0] >> low_bits | source[1] << (32 - low_bits);
    }
  }
  while (to < end) *to++ = *from++;
}

uint16_t canvas_capabilities(void) { return CAN_MOVE | CAN_REPEAT | CAN_RECOLOUR | CAN_STENCIL; }

void canvas_reset(void) { stale_slots = UINT16_MAX; }

void canvas_set_colour(uint8_t slot, uint16_t rgb565) {
  palette[slot] = rgb565;
  stale_slots |= (uint16_t)(1u << slot);
}

void canvas_fill(uint8_t x, uint8_t y, uint8_t count, uint8_t slot) {
  uint8_t *to = span_to_write(x, y);
  while (count-- > 0) *to++ = slot;
}

void canvas_copy_nibbles(uint8_t x, uint8_t y, uint8_t count, const uint8_t *pairs, uint8_t first) {
  uint8_t *to = span_to_write(x, y);
  while (count-- > 0) *to++ = nibble_at(pairs, first++);
}

void canvas_stencil(uint8_t x, uint8_t y, uint8_t count, uint8_t pair, const uint8_t *bits,
                    uint8_t first) {
  uint8_t *to = span_to_write(x, y);
  for (; count > 0; count--, first++)
    *to++ = nibble_at(&pair, (bits[first >> 3] >> (~first & 7)) & 1);
}

void canvas_repeat(uint8_t x, uint8_t y, uint8_t count) {
  copy(span_to_write(x, y), &next[y - 1].slots[x], count);
}

void canvas_move(Rectangle to, uint8_t from_x, uint8_t from_y) {
  for (uint8_t row = 0; row < to.height; row++) {
    copy(span_to_write(to.x, (uint8_t)(to.y + row)), &shown[from_y + row].slots[from_x], to.width);
  }
}

static bool has_stale_slot(const uint8_t *slots) {
  unsigned used = 0;
  for (unsigned at = 0; at < PIXELS_PER_WORD; at++) used |= 1u << slots[at];
  return (used & stale_slots) != 0;
}

/// Makes each word of `shown` that has a stale slot differ from `next`.
static void mark_stale_words(uint8_t y) {
  for (unsigned word = 0; word < WORDS_PER_ROW; word++) {
    if (has_stale_slot(&next[y].slots[word * PIXELS_PER_WORD])) shown[y].words[word] = NO_SLOTS;
  }
}

// Moving the LCD's cursor costs about as much as four pixels, so a gap of less than a word is
// painted over. The ends of a span are trimmed to the pixel.
static void show_row(uint8_t y) {
  const Row *wanted = &next[y];
  Row *have = &shown[y];
  for (unsigned word = 0; word < WORDS_PER_ROW; word++) {
    if (wanted->words[word] == have->words[word]) continue;
    unsigned first = word;
    while (word < WORDS_PER_ROW && wanted->words[word] != have->words[word]) word++;
    unsigned x = first * PIXELS_PER_WORD, end = word * PIXELS_PER_WORD;
    while (wanted->slots[x] == have->slots[x]) x++;
    while (wanted->slots[end - 1] == have->slots[end - 1]) end--;
    lcd_begin_span((uint8_t)x, y, (uint8_t)(end - x));
    for (; x < end; x++) lcd_pixel(palette[have->slots[x] = wanted->slots[x]]);
  }
}

void canvas_show(void) {
  for (uint8_t y = 0; y < LCD_SIZE; y++) {
    if (stale_slots != 0) mark_stale_words(y);
    if (is_row_touched[y] || stale_slots != 0) show_row(y);
    is_row_touched[y] = false;
  }
  stale_slots = 0;
}
