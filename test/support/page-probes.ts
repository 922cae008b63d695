// Those that take no page are sent to the browser as text, so they use nothing from outside.

import { until } from './cli.js';

export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** An LCD pixel, as "red,green,blue,alpha". */
export const colourAt = (page, x, y) =>
  page.$eval(
    '#lcd',
    (lcd, at) =>
      lcd
        .getContext('2d')
        .getImageData(...at, 1, 1)
        .data.join(),
    [x, y],
  );

/** Waits until the LCD's first pixel has this colour. */
export const turns = (page, colour) => until(async () => (await colourAt(page, 0, 0)) === colour);

/** The rows of the workbench's state panel, as text. */
export const stateOf = (page) =>
  page.$eval('#state', ({ rows }) =>
    Object.fromEntries([...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent))),
  );

export function fakeGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { id: 'pad', mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad];
}

/** Listens in on whatever the page sends to the loudspeaker. */
export function tapAudio() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.analyser = new AnalyserNode(target.context, {
        fftSize: 4096,
        smoothingTimeConstant: 0,
      });
      connect.call(this, window.analyser);
    }
    return connect.call(this, target);
  };
}

export function loudestHz() {
  const decibels = new Float32Array(window.analyser.frequencyBinCount);
  window.analyser.getFloatFrequencyData(decibels);
  const peak = Math.max(...decibels);
  return peak < -80 ? 0 : (decibels.indexOf(peak) * window.analyser.context.sampleRate) / 4096;
}
