// The drawn stick, the buttons and the LCD, under a mouse or any number of fingers.

import { LCD_SIZE } from '../../../hal/constants.js';
import type { InputMixer } from '../input-mixer.js';
import { BUTTONS_ON_PAGE } from './board-view.js';
import { byId } from './dom.js';
import { REARRANGED } from './page-layout.js';

/** A press on the knob that strays less than this is a click, which pushes the stick in. */
const CLICK_SLOP_PX = 6;
/** How far a drag goes for full deflection, as a share of the stick's width. */
const FULL_DEFLECTION_SHARE = 0.25;

interface Gesture {
  move?(event: PointerEvent): void;
  end(event: Event): void;
}

export function connectPointerControls(mixer: InputMixer): void {
  for (const button of BUTTONS_ON_PAGE) {
    onGesture(byId(`button-${button}`), (_, source) => {
      mixer.setSwitch(source, button, true);
      return { end: () => mixer.setSwitch(source, button, false) };
    });
  }
  onGesture(byId('stick'), (start, source) => dragStick(mixer, start, source));
  connectLcd(mixer, byId('lcd'));
  // A long touch is a hold here, not a request for the browser's menu.
  for (const id of ['board', 'launchpad', 'tilt']) {
    document.getElementById(id)?.addEventListener('contextmenu', (event) => event.preventDefault());
  }
}

/** Follows each pointer that goes down on the element until it lifts, wherever it strays. */
export function onGesture(
  element: HTMLElement,
  begin: (event: PointerEvent, source: string) => Gesture,
): void {
  const gestures = new Map<number, Gesture>();
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    gestures.set(event.pointerId, begin(event, `pointer${event.pointerId}`));
  });
  element.addEventListener('pointermove', (event) => gestures.get(event.pointerId)?.move?.(event));
  for (const ending of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    element.addEventListener(ending, (event) => {
      gestures.get(event.pointerId)?.end(event);
      gestures.delete(event.pointerId);
    });
  }
  // A phone that is turned leaves the thumb somewhere else, which would read as a hard push.
  addEventListener(REARRANGED, (event) => {
    for (const gesture of gestures.values()) gesture.end(event);
    gestures.clear();
  });
}

/** The knob is dragged from where it was gripped; the ring around it moves the stick at a touch. */
function dragStick(mixer: InputMixer, start: PointerEvent, source: string): Gesture {
  const { left, top, width, height } = byId('stick').getBoundingClientRect();
  const isOnKnob = start.target === byId('knob');
  const originX = isOnKnob ? start.clientX : left + width / 2;
  const originY = isOnKnob ? start.clientY : top + height / 2;
  const toDeflection = (offsetPx: number): number =>
    Math.min(Math.max(offsetPx / (width * FULL_DEFLECTION_SHARE), -1), 1);
  let isClick = isOnKnob;

  function move({ clientX, clientY }: PointerEvent): void {
    isClick &&= Math.hypot(clientX - originX, clientY - originY) < CLICK_SLOP_PX;
    if (!isClick)
      mixer.setAnalogue(source, toDeflection(clientX - originX), toDeflection(originY - clientY));
  }
  move(start);
  return {
    move,
    end({ type }) {
      mixer.setAnalogue(source, 0, 0);
      if (!isClick || type !== 'pointerup') return;
      mixer.setSwitch(source, 'stick', true);
      mixer.setSwitch(source, 'stick', false);
    },
  };
}

function connectLcd(mixer: InputMixer, lcd: HTMLElement): void {
  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const { left, top, width, height } = lcd.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * LCD_SIZE;
    const y = ((event.clientY - top) / height) * LCD_SIZE;
    mixer.movePointer(x, y, (event.buttons & 1) !== 0);
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    lcd.addEventListener(type, follow);
  lcd.addEventListener('pointerleave', ({ isPrimary }) => isPrimary && mixer.removePointer());
}
