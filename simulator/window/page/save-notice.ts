import type { InputSample } from '../../../hal/input-sample.js';
import type { SaveNote, SaveState } from '../../core/saves/messages.js';
import { isTouched } from '../../core/timeline.js';
import type { ConsoleWindow } from './console-window.js';
import { byId, element } from './dom.js';
import { type ActOnSaves, buttonFor, SaveChooser } from './save-chooser.js';

// In ticks, so that a page that is hidden or paused waits.
/** A player who has left the controls alone for this long has had time to read it. */
const READING_TICKS = 60;
/** Until the controls have rested for this long, the player is busy with the game. */
const BUSY_TICKS = 10;
/** Mere news goes even if nobody does. */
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
    const offers = (kind: SaveNote['kind']): boolean =>
      this.isOn && notes.some((note) => note.kind === kind);
    this.restart.hidden = !offers('behind');
    this.choose.hidden = !offers('choice');
    this.bar.hidden = notes.length === 0;
    byId('saves').hidden = !(this.isOn && state.hasCopies);
    // These outlast the bar.
    const holds = (kind: SaveNote['kind']): boolean =>
      state.notes.some((note) => note.kind === kind);
    const sign = holds('choice') ? 'saves differ' : holds('behind') && 'newer save';
    byId('unsaved').textContent = state.isUnsaved ? 'not saved' : sign || '';
    byId('unsaved').hidden = !state.isUnsaved && !sign;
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

function latestId(notes: readonly SaveNote[]): number {
  return Math.max(0, ...notes.map(({ id }) => id));
}

function lineOf({ kind, heading, text }: SaveNote): HTMLElement {
  const line = element('p');
  line.className = kind;
  line.append(element('b', `${heading}: `), `${text}.`);
  return line;
}
