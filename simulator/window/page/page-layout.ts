import { type Contents, type PagePlan, planPage } from '../page-plan.js';
import { byId } from './dom.js';

/** Is sent to the window when the controls have moved from under the player's fingers. */
export const REARRANGED = 'rearranged';

/** Narrower than this, the board's sides have no room for labels or mounting holes. */
const SNUG_SIDE_PX = 200;

export const isFramed = window.top !== window;

/** Keeps the page laid out for its space. The style sheets read the plan from `body`. */
export class PageLayout {
  private contents: Contents = { strip: undefined, instruments: 'hidden', hasWorkbench: false };
  private plan: PagePlan | undefined;
  private readonly touch = matchMedia('(pointer: coarse)');

  constructor() {
    new ResizeObserver(() => this.apply()).observe(document.body);
    this.touch.onchange = () => this.apply();
    document.addEventListener('fullscreenchange', () => this.apply());
    byId('close-sheet').onclick = () => {
      if (this.contents.hasWorkbench) byId('workbench').click();
      if (this.plan?.hasInstruments) this.toggleInstruments();
    };
    this.followPixelRatio();
  }

  update(changes: Partial<Contents>): void {
    this.contents = { ...this.contents, ...changes };
    this.apply();
  }

  toggleInstruments(): void {
    this.update({ instruments: this.plan?.hasInstruments ? 'hidden' : 'shown' });
  }

  /** Moving to another monitor changes it without a resize. */
  private followPixelRatio(): void {
    this.apply();
    const thisRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    thisRatio.addEventListener('change', () => this.followPixelRatio(), { once: true });
  }

  private apply(): void {
    const { body } = document;
    const { width, height } = body.getBoundingClientRect();
    const plan = planPage(
      {
        widthPx: width,
        heightPx: height,
        pixelRatio: devicePixelRatio,
        isTouch: this.touch.matches,
        isBare: isFramed || Boolean(document.fullscreenElement),
      },
      this.contents,
    );
    const { finish, dock, board } = plan;
    const { arrangement, lcdPx, widthPx, heightPx } = board;
    Object.assign(body.dataset, { finish, dock, arrangement });
    const sizesPx = { lcd: lcdPx, 'board-x': widthPx, 'board-y': heightPx, dock: plan.dockPx };
    for (const [name, px] of Object.entries(sizesPx))
      body.style.setProperty(`--${name}`, `${px}px`);
    body.classList.toggle('snug', widthPx - lcdPx < 2 * SNUG_SIDE_PX);
    body.classList.toggle('working', this.contents.hasWorkbench);
    body.classList.toggle('with-instruments', plan.hasInstruments);
    document
      .getElementById('show-instruments')
      ?.setAttribute('aria-pressed', `${plan.hasInstruments}`);
    place('strip', plan.isStripUnder);
    place('transport', plan.isTimelineUnder);

    const hasMoved = this.plan !== undefined && this.plan.board.arrangement !== arrangement;
    this.plan = plan;
    if (hasMoved) dispatchEvent(new Event(REARRANGED));
  }
}

/** Moves a part only if it must, since that takes the focus from it. */
function place(id: string, isUnderBoard: boolean): void {
  const part = document.getElementById(id);
  if (part === null || (part.parentElement === document.body) === isUnderBoard) return;
  if (isUnderBoard) byId('dock').before(part);
  else byId('dock').prepend(part);
}
