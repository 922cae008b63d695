import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { METERED_FRAMES } from '../../../core/live-run.js';
import type { WorkbenchSetup } from '../../messages.js';
import { byId, element } from '../dom.js';

/** What a tick carries is drawn this far up the plot, unless the frames need more room than that. */
const BUDGET_HEIGHT = 0.62;
const COLOUR = { within: '#4fd6a8', over: '#ff7b84', budget: '#ffc838' };

/** Plots what each frame would take on a board's link against what a tick can carry. */
export class LinkPanel {
  private readonly boardChoice = byId<HTMLSelectElement>('link-board');
  private readonly baudChoice = byId<HTMLSelectElement>('link-baud');
  private frameBytes: readonly number[] = [];

  constructor(
    private readonly setup: WorkbenchSetup['link'],
    onBoardChange: () => void,
  ) {
    this.boardChoice.append(...setup.boards.map((name) => element('option', name)));
    this.boardChoice.value = setup.board;
    this.boardChoice.onchange = onBoardChange;
    this.baudChoice.append(...setup.rates.map(({ baud }) => element('option', `${baud} baud`)));
    this.baudChoice.selectedIndex = setup.rates.findIndex(({ baud }) => baud === setup.baud);
    this.baudChoice.onchange = () => this.show(this.frameBytes);
  }

  get board(): string {
    return this.boardChoice.value;
  }

  show(frameBytes: readonly number[]): void {
    this.frameBytes = frameBytes;
    const budget = this.setup.rates[this.baudChoice.selectedIndex]?.bytesPerTick ?? 0;
    const mean = frameBytes.reduce((sum, bytes) => sum + bytes, 0) / (frameBytes.length || 1);
    byId('link-mean').textContent = String(Math.round(mean));
    byId('link-peak').textContent = String(Math.max(...frameBytes, 0));
    byId('link-budget').textContent = String(budget);

    const late = frameBytes.filter((bytes) => bytes > budget).length;
    const rate = Math.max(Math.floor((TICKS_PER_SECOND * budget) / mean), 1);
    const verdict = byId('link-verdict');
    verdict.classList.toggle('bad', mean > budget);
    verdict.textContent =
      mean > budget
        ? `Falls behind: about ${rate} of ${TICKS_PER_SECOND} frames a second`
        : `The link keeps up${late === 0 ? '' : `; ${late} of ${frameBytes.length} are late`}`;
    // A rare whole screen runs off the top, so as not to flatten the rest.
    this.plot(budget, Math.max(budget / BUDGET_HEIGHT, 1.5 * mean));
  }

  private plot(budget: number, topBytes: number): void {
    const canvas = byId<HTMLCanvasElement>('link-plot');
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    if (context === null) return;
    const leftOf = (bar: number): number => Math.round((bar * width) / METERED_FRAMES);
    const heightOf = (bytes: number): number => Math.ceil((bytes * height) / topBytes);
    for (const [index, bytes] of this.frameBytes.entries()) {
      const bar = METERED_FRAMES - this.frameBytes.length + index;
      context.fillStyle = bytes > budget ? COLOUR.over : COLOUR.within;
      context.fillRect(leftOf(bar), height, leftOf(bar + 1) - leftOf(bar), -heightOf(bytes));
    }
    context.fillStyle = COLOUR.budget;
    context.fillRect(0, height - heightOf(budget), width, Math.ceil(devicePixelRatio));
  }
}
