// All that the page shows only for a compiled image.

import { AT_REST, type InputSample } from '../../../../hal/input-sample.js';
import type { ChipReadout } from '../../../core/chip-readout.js';
import type { Command, Status } from '../../../core/timeline-messages.js';
import type { InputMixer } from '../../input-mixer.js';
import { showRgbLed } from '../board-view.js';
import { byId } from '../dom.js';
import type { Notices } from '../notices.js';
import type { PageLayout } from '../page-layout.js';
import { WarningList } from '../warning-list.js';
import { SerialMonitor } from './serial-monitor.js';
import { SurroundingsControls } from './surroundings-controls.js';
import { TiltPad } from './tilt-pad.js';
import { UnoView } from './uno-view.js';

export class ImageView {
  private readonly tiltPad: TiltPad;
  private readonly surroundings: SurroundingsControls;
  private readonly monitor: SerialMonitor;
  readonly warnings: WarningList;
  private uno: UnoView | undefined;

  constructor(
    private readonly mixer: InputMixer,
    dispatch: (command: Command) => void,
    notices: Notices,
    private readonly layout: PageLayout,
  ) {
    this.warnings = new WarningList(notices);
    notices.update({ isImage: true });
    document.body.classList.add('image');
    layout.update({ strip: 'launchpad', instruments: 'if-room' });
    byId('show-instruments').onclick = () => layout.toggleInstruments();
    mixer.isImage = true;
    this.tiltPad = new TiltPad(mixer.tilt);
    this.surroundings = new SurroundingsControls((changes) =>
      dispatch({ kind: 'adjust', changes }),
    );
    this.monitor = new SerialMonitor((text) => mixer.send(text));
  }

  show({ sample, surroundings, chip }: Status): void {
    this.tiltPad.show((sample.sensors ?? AT_REST).tilt);
    this.surroundings.show(surroundings);
    if (chip === undefined) return;
    this.showBoard(chip, sample);
    this.monitor.show(chip.printed);
    this.warnings.add(chip.warnings);
  }

  /** Which board it is shows in its readout, and may change with a rebuild. */
  private showBoard({ brightness, printed }: ChipReadout, { sent }: InputSample): void {
    const { boosterPack, led1, led2, pins } = brightness;
    const isUno = pins !== undefined;
    if (isUno !== this.mixer.isUno) this.layout.update({ strip: isUno ? 'uno' : 'launchpad' });
    this.mixer.isUno = isUno;
    document.body.classList.toggle('uno', isUno);
    document.body.classList.toggle('launchpad', !isUno);
    showRgbLed('led', 'LED', boosterPack);
    if (pins === undefined) {
      showRgbLed('led1', 'LED1', { red: led1, green: 0, blue: 0 });
      showRgbLed('led2', 'LED2', led2);
      return;
    }
    const isSending = printed.text !== '' && !printed.replacesAll;
    if (this.uno === undefined) this.monitor.sendLines('LF');
    this.uno ??= new UnoView();
    this.uno.show({ pins, builtInLed: led1, isSending, isReceiving: Boolean(sent) });
  }
}
