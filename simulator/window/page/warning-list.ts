import { OnceEach, ownPlaceIn, parseReport } from '../../../hal/report.js';
import { byId, element } from './dom.js';
import { fileNameIn, type Notices } from './notices.js';

/** A compiled image's warnings. They stay when the run is rewound or reset, as they do in the terminal. */
export class WarningList {
  private readonly listed = new OnceEach();

  constructor(private readonly notices: Notices) {}

  /** The emulator's warnings were of the last build, and any that still holds comes again. */
  startBuild(warnings: readonly string[]): void {
    this.listed.clear();
    this.notices.update({ warning: undefined });
    byId('chip-warning-list').replaceChildren(...warnings.map((text) => element('li', text)));
    this.count();
  }

  add(warnings: readonly string[]): void {
    const rows = warnings.filter((each) => this.listed.isNew(each)).map((each) => this.rowOf(each));
    if (rows.length === 0) return;
    byId('chip-warning-list').append(...rows);
    this.count();
  }

  private count(): void {
    const { length } = byId('chip-warning-list').children;
    byId('chip-warnings').hidden = length === 0;
    byId('chip-warning-count').textContent = String(length);
  }

  /** There is room for a line, which opens the whole of it on the LCD. */
  private rowOf(warning: string): HTMLElement {
    const [sentence = ''] = warning.split('\n');
    const place = ownPlaceIn(parseReport(warning).trace);
    const [row, open] = [element('li'), element('button')];
    open.type = 'button';
    open.title = sentence;
    open.append(element('span', sentence));
    // Apart, so that a long name is cut and its line is not.
    if (place)
      open.append(element('code', fileNameIn(place.file)), element('code', `:${place.line}`));
    open.onclick = () => this.notices.update({ warning });
    row.append(open);
    return row;
  }
}
