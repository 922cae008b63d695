#include "picture.h"

#include "canvas.h"
#include "protocol.h"

typedef enum { FILL, NIBBLES, STENCIL, REPEAT } PaintMode;

/// The current window. `right` and `bottom` are exclusive.
static struct { uint8_t left, right, bottom; } window;
static uint8_t cursor_x, cursor_y;

static void open_window(Rectangle area) {
  window.left = cursor_x = area.x;
  cursor_y = area.y;
  window.right = (uint8_t)(area.x + area.width);
  window.bottom = (uint8_t)(area.y + area.height);
}

static void open_whole_lcd(void) { open_window((Rectangle){0, 0, LCD_SIZE, LCD_SIZE}); }

static bool fits(uint8_t start, uint8_t size) { return size > 0 && start + size <= LCD_SIZE; }

static bool skip(uint16_t count) {
  uint8_t width = (uint8_t)(window.right - window.left);
  uint16_t x = (uint16_t)(cursor_x + count);
  for (; x >= window.right; x = (uint16_t)(x - width)) {
    if (cursor_y == window.bottom) return false;
    cursor_y++;
  }
  cursor_x = (uint8_t)x;
  return true;
}

/// Paints `count` pixels from the cursor on, a row at a time. For a fill, `source` points at the
/// opcode, which holds the slot; otherwise at the operands.
static inline __attribute__((always_inline)) bool paint(PaintMode mode, uint16_t count,
                                                        const uint8_t *source) {
  uint8_t done = 0;
  while (count > 0) {
    if (cursor_y == window.bottom) return false;
    uint8_t span = (uint8_t)(window.right - cursor_x);
    if (span > count) span = (uint8_t)count;

    if (mode == FILL) {
      canvas_fill(cursor_x, cursor_y, span, *source & 0x0F);
    } else if (mode == NIBBLES) {
      canvas_copy_nibbles(cursor_x, cursor_y, span, source, done);
    } else if (mode == STENCIL) {
      canvas_stencil(cursor_x, cursor_y, span, *source, &source[1], done);
    } else {
      if (cursor_y == 0 || !(canvas_capabilities() & CAN_REPEAT)) return false;
      canvas_repeat(cursor_x, cursor_y, span);
    }

    done = (uint8_t)(done + span);
    count = (uint16_t)(count - span);
    cursor_x = (uint8_t)(cursor_x + span);
    if (cursor_x == window.right) {
      cursor_x = window.left;
      cursor_y++;
    }
  }
  return true;
}

/// An operation's length in bytes, including its opcode.
static uint8_t operation_size(uint8_t code) {
  if (code < OP_LONG_RUN) return 1;
  if (code < OP_SKIP) return 2;
  if (code < OP_LITERAL) return 1;
  if (code < OP_REPEAT) return (uint8_t)(3 + (code & 0x0F));
  if (code < OP_LONG_REPEAT) return 1;
  if (code < OP_WINDOW) return 2;
  if (code == OP_WINDOW) return 5;
  if (code == OP_COLOUR) return 4;
  if (code == OP_MOVE) return 7;
  return code >= OP_STENCIL && code < OP_UNUSED ? (uint8_t)(3 + code - OP_STENCIL) : 1;
}

static bool execute_control(const uint8_t *op) {
  if (op[0] == OP_SHOW) {
    canvas_show();
    open_whole_lcd();
    return true;
  }
  if (op[0] == OP_COLOUR) {
    if (op[1] >= PALETTE_SIZE) return false;
    canvas_set_colour(op[1], read_u16(&op[2]));
    return true;
  }
  if (op[0] != OP_WINDOW && op[0] != OP_MOVE) return false;

  Rectangle area = {op[1], op[2], op[3], op[4]};
  if (!fits(area.x, area.width) || !fits(area.y, area.height)) return false;
  if (op[0] == OP_WINDOW) {
    open_window(area);
    return true;
  }
  if (!(canvas_capabilities() & CAN_MOVE)) return false;
  if (!fits(op[5], area.width) || !fits(op[6], area.height)) return false;
  canvas_move(area, op[5], op[6]);
  return true;
}

static bool execute(const uint8_t *op) {
  uint8_t code = op[0];
  uint8_t low = code & 0x0F;
  if (code < OP_SKIP) {
    return paint(FILL, (uint16_t)(code < OP_LONG_RUN ? 1 + (code >> 4) : 8 + op[1]), op);
  }
  if (code < OP_LITERAL) return skip((uint16_t)(1 + (code & 0x3F)));
  if (code < OP_REPEAT) return paint(NIBBLES, (uint16_t)(4 + 2 * low), &op[1]);
  if (code < OP_LONG_SKIP) {
    return paint(REPEAT, (uint16_t)(code < OP_LONG_REPEAT ? 2 + low : 17 + op[1]), op);
  }
  if (code < OP_WINDOW) return skip((uint16_t)(65 + (low << 8 | op[1])));
  if (code < OP_STENCIL || code == OP_UNUSED) return execute_control(op);
  return paint(STENCIL, (uint16_t)(8 * (1 + code - OP_STENCIL)), &op[1]);
}

void picture_reset(void) {
  open_whole_lcd();
  canvas_reset();
}

bool picture_decode(const uint8_t *operations, uint8_t length) {
  while (length > 0) {
    uint8_t size = operation_size(*operations);
    if (size > length || !execute(operations)) return false;
    operations += size;
    length = (uint8_t)(length - size);
  }
  return true;
}
