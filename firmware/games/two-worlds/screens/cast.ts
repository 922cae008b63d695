// Chooses each kind's automaton and animation, over a small world in which it is tried out.

import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { drawable, shorten } from '../../../kit/text-layout.js';
import { CURSOR_CUE, SELECT_CUE } from '../../../kit/ui/choices.js';
import { LEFT_RIGHT } from '../../../kit/ui/icons.js';
import { onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRight, drawRoundedRect } from '../../../kit/ui/widgets.js';
import { KEYS } from '../bindings.js';
import { ASPECTS } from '../cast.js';
import type { Context } from '../context.js';
import type { Entity, Role } from '../model/entity.js';
import { KINDS, type Kind, PLAYER } from '../model/kinds.js';
import { STAGE } from '../model/maps.js';
import { Quest } from '../model/quest.js';
import { COLOUR, PAGES } from '../view/art.js';
import { QuestView } from '../view/quest-view.js';

const LABELS = ['Kind', 'Acts', 'Looks', 'Words', 'Undo all changes'];
const UNDO_ROW = LABELS.length - 1;
const PREVIEW_BOTTOM = 52;
const ROWS_TOP = 55;
const ROW_PITCH = 12;
const PREVIEW_TICKS = 160;
/** The pause before a preview starts again, once the previewed entity has gone. */
const RESTART_TICKS = 15;
/** The keys that a previewed player presses, in turn. */
const DEMO: readonly (readonly string[])[] = [
  KEYS.right,
  KEYS.down,
  KEYS.s2,
  KEYS.left,
  KEYS.press,
  KEYS.up,
];
const DEMO_TICKS = 10;

class Preview {
  readonly quest: Quest;
  readonly subject: Entity;
  private readonly view: QuestView;
  private goneTicks = 0;

  constructor({ cast, seed }: Context, kind: Kind) {
    const roles = cast.roles();
    const land = STAGE.map((row) => row.replace('?', kind === PLAYER ? '.' : kind.letter));
    const isKeyDown = (key: string): boolean =>
      kind === PLAYER &&
      (DEMO[Math.floor(this.quest.ticks / DEMO_TICKS) % DEMO.length] ?? []).includes(key);
    this.quest = new Quest({
      land,
      cave: ['.'],
      seed,
      roleOf: (each) => roles.get(each) as Role,
      isKeyDown,
    });
    const y = STAGE.findIndex((row) => row.includes('?'));
    const placed = this.quest.land.torus
      .at(STAGE[y]?.indexOf('?') ?? 0, y)
      .find((each) => each.kind === kind);
    this.subject = placed ?? this.quest.player;
    this.view = new QuestView(this.quest, cast.animationSets());
  }

  get isOver(): boolean {
    return this.quest.ticks >= PREVIEW_TICKS || this.goneTicks >= RESTART_TICKS;
  }

  tick(): void {
    this.quest.tick();
    if (!this.subject.isPresent) this.goneTicks++;
  }

  draw(lcd: Lcd): void {
    this.view.draw(lcd, { top: 0, bottom: PREVIEW_BOTTOM, focus: this.subject }, this.quest.ticks);
    const state = shorten(`(${this.subject.isPresent ? this.subject.state : ''})`, 80);
    drawRoundedRect(lcd, -1, -1, textWidth(state) + 6, 12, COLOUR.ink);
    drawText(lcd, state, 2, 1, COLOUR.white);
  }
}

export function castScreen(context: Context): Screen {
  const { cast, stick, buttons, pointer, cues } = context;
  let [row, kindAt] = [0, 0];
  const kind = (): Kind => KINDS[kindAt] as Kind;
  let preview = new Preview(context, kind());
  context.quest = preview.quest;

  function change(by: number): void {
    const aspect = ASPECTS[row - 1];
    if (aspect) cast.cycleChoice(kind(), aspect, by);
    else if (row === UNDO_ROW) cast.restore();
    else kindAt = (kindAt + by + KINDS.length) % KINDS.length;
    cues.play(SELECT_CUE);
  }

  return {
    name: 'cast',
    get cursor() {
      return row;
    },
    update() {
      const back = onPageBack(context, context.title);
      if (back) return back;
      const { position, isActive, pressed } = pointer;
      const pointed = isActive && position ? Math.floor((position.y - ROWS_TOP) / ROW_PITCH) : -1;
      const isOnRow = pointed >= 0 && pointed < LABELS.length;
      if (stick.flickY !== 0) cues.play(CURSOR_CUE);
      row = isOnRow ? pointed : (row + stick.flickY + LABELS.length) % LABELS.length;
      const by =
        buttons.stick.pressed || (isOnRow && pressed) ? 1 : row === UNDO_ROW ? 0 : stick.flickX;
      if (by !== 0) change(by);
      if (by !== 0 || preview.isOver) preview = new Preview(context, kind());
      else preview.tick();
      context.quest = preview.quest;
      return undefined;
    },
    draw(lcd) {
      preview.draw(lcd);
      lcd.fillRect(0, PREVIEW_BOTTOM, LCD_SIZE, LCD_SIZE, COLOUR.cave);
      lcd.fillRect(0, PREVIEW_BOTTOM, LCD_SIZE, 1, COLOUR.ink);
      const values = [kind().name, ...ASPECTS.map((aspect) => cast.nameOf(kind(), aspect)), ''];
      for (const [at, label] of LABELS.entries()) {
        const [y, isCurrent] = [ROWS_TOP + at * ROW_PITCH, at === row];
        if (isCurrent) drawRoundedRect(lcd, 1, y, LCD_SIZE - 2, ROW_PITCH, COLOUR.gold);
        drawText(lcd, label, 4, y + 2, isCurrent ? COLOUR.ink : COLOUR.grey);
        drawRight(
          lcd,
          shorten(drawable(values[at] ?? ''), 78),
          LCD_SIZE - 15,
          y + 2,
          isCurrent ? COLOUR.ink : COLOUR.white,
        );
        if (isCurrent && at !== UNDO_ROW)
          lcd.drawSilhouette(LEFT_RIGHT, LCD_SIZE - 12, y + 2, COLOUR.ink);
      }
      PAGES.drawHint(
        lcd,
        row === UNDO_ROW ? 'Press: undo    S1: back' : 'Bend: change    S1: back',
      );
    },
  };
}
