// A small world in which the cast menu tries a kind out.

import { drawText, type Lcd, textWidth } from '../../../index.js';
import { shorten } from '../../../kit/text-layout.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import { KEYS } from '../bindings.js';
import type { Context } from '../context.js';
import type { Entity, Role } from '../model/entity.js';
import { type Kind, PLAYER } from '../model/kinds.js';
import { STAGE } from '../model/maps.js';
import { Quest } from '../model/quest.js';
import { COLOUR } from '../view/art.js';
import { QuestView } from '../view/quest-view.js';

export const PREVIEW_BOTTOM = 52;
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

export class Preview {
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
