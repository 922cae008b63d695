import type { InputSample } from '../../../hal/input-sample.js';
import { isTouched } from '../../core/controls.js';
import type { SaveNote, SaveState } from '../../core/saves/messages.js';
import type { ConsoleWindow } from './console-window.js';
import { byId, element } from './dom.js';
import { type ActOnSaves, buttonFor, SaveChooser } from './save-chooser.js';

// In ticks, so that a page that is hidden or paused waits.
/** A player who has left the controls alone for this long has had time to read it. */
const READING_TICKS = 60;
/** Until the controls have rested for this long, the player is busy with the game. */
const BUSY_TICKS = 10;
/** Mere news goes after this much rest, even if the player does not play on. */
const NEWS_TICKS = 160;

/**
 * A bar across the top of the page with what there is to say about the save. It never takes the
 * focus, and the game shows through it while the player is busy.
 */
export class SaveNotice {
  private readonly bar = element('div');
  private readonly words = element('div');
  private readonly restart = buttonFor('Restart', () => this.running.jump({ kind: 'reset' }));
  private readonly choose = buttonFor('Choose…', () => this.chooser.open());
  private readonly chooser: SaveChooser;
  private state: SaveState = { notes: [] };
  private shown: readonly SaveNote[] = [];
  private dismissedId = 0;
  private shownTicks = 0;
  private restingTicks = BUSY_TICKS;
  private isOn = true;

  constructor(
    private readonly running: ConsoleWindow,
    act: ActOnSaves,
  ) {
    const { bar, words } = this;
    const [buttons, close] = [element('div'), buttonFor('Close', () => this.dismiss())];
    this.chooser = new SaveChooser(running, act, () => this.dismiss());
    [bar.id, close.id] = ['save-notice', 'save-notice-close'];
    words.setAttribute('role', 'alert');
    buttons.append(this.restart, this.choose, close);
    bar.append(words, buttons);
    // So that Tab goes to them first from the game.
    byId('board').after(bar);
    byId('saves').onclick = () => this.chooser.open();

    let lastTicks = 0;
    running.watchers.push(({ status: { ticks, sample }, gdb }) => {
      this.restart.disabled = gdb !== undefined && gdb.state !== 'running';
      if (ticks === lastTicks + 1) this.countTick(sample);
      lastTicks = ticks;
    });
  }

  show(state: SaveState): void {
    this.state = state;
    const notes = state.notes.filter(({ id }) => id > this.dismissedId);
    if (latestId(notes) > latestId(this.shown)) this.shownTicks = 0;
    if (JSON.stringify(notes) !== JSON.stringify(this.shown)) {
      this.words.replaceChildren(...notes.map(lineOf));
    }
    this.shown = notes;
    this.restart.hidden = !(this.isOn && hasKind(notes, 'behind'));
    this.choose.hidden = !(this.isOn && hasKind(notes, 'choice'));
    this.bar.hidden = notes.length === 0;
    byId('saves').hidden = !(this.isOn && state.hasCopies);
    const status = statusOf(state);
    byId('unsaved').textContent = status;
    byId('unsaved').hidden = status === '';
  }

  /** What was said stays, but nothing can be done about it here. */
  switchOff(): void {
    this.isOn = false;
    this.chooser.close();
    this.show(this.state);
  }

  private countTick(sample: InputSample): void {
    this.restingTicks = isTouched(sample) ? 0 : this.restingTicks + 1;
    const isBusy = this.restingTicks < BUSY_TICKS;
    this.bar.classList.toggle('faint', isBusy);
    if (this.shown.length === 0) return;
    if (!isBusy) this.shownTicks++;
    const ticks = this.shownTicks;
    const isOldNews = ticks >= NEWS_TICKS && this.shown.every(({ kind }) => kind === 'news');
    if (isOldNews || (ticks >= READING_TICKS && isTouched(sample))) this.dismiss();
  }

  private dismiss(): void {
    this.dismissedId = Math.max(this.dismissedId, latestId(this.shown));
    this.show(this.state);
  }
}

/** A few words for the status line, which outlast the bar. Empty if all is well. */
function statusOf({ isUnsaved, notes }: SaveState): string {
  if (isUnsaved) return 'not saved';
  if (hasKind(notes, 'choice')) return 'saves differ';
  return hasKind(notes, 'behind') ? 'newer save' : '';
}

function hasKind(notes: readonly SaveNote[], kind: SaveNote['kind']): boolean {
  return notes.some((note) => note.kind === kind);
}

function latestId(notes: readonly SaveNote[]): number {
  return Math.max(0, ...notes.map(({ id }) => id));
}

function lineOf({ kind, heading, text }: SaveNote): HTMLElement {
  const line = element('p');
  line.className = kind;
  line.append(element('b', `${heading}: `), `${text}.`);
  return line;
}
