// Ironman. BRIEF.md has the rules. This much shows the title, and the rest is yours to write.
#include "art.h"

typedef enum { INTRO, MENU, INSTRUCTIONS, SCORES, GAME, PAUSE, GAME_OVER } Screen;

static struct {
  Screen screen;
  int ticks_on_screen;
} game;

// One tick of the rules.
static void update(const Input *input) {
  game.ticks_on_screen++;
  // To do: go to the menu after 3 s. Then use input->x, input->y, input->s1 and input->stick.
  (void)input;
}

// The whole picture. It only looks at the game, and changes nothing.
static void draw(void) {
  lcd_clear(NAVY);
  if (game.screen == INTRO) {
    draw_text(LCD_SIZE / 2, 40, ALIGN_CENTRE, GOLD, "IRONMAN");
    draw_sprite(&PLAYERS[0], (Point){44, 60});
    draw_sprite(&OBSTACLES[0], (Point){68, 60});
  }
  // To do: the other six screens.
}

int main(void) {
  hal_init();
  lcd_set_palette(PALETTE);
  random_seed(hal_seed());

  for (;;) {
    timer_wait_for_tick();
    Input input = input_read();
    update(&input);
    draw();
    lcd_show();
  }
}
