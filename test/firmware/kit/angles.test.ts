import test from 'ava';
import { cosDegrees, sinDegrees } from '../../../firmware/kit/angles.js';

test("sine and cosine agree with the engine's, and are exact at right angles", (t) => {
  let worst = 0;
  for (let degrees = -720; degrees <= 720; degrees += 0.25) {
    const radians = (degrees * Math.PI) / 180;
    const errors = [
      sinDegrees(degrees) - Math.sin(radians),
      cosDegrees(degrees) - Math.cos(radians),
    ];
    worst = Math.max(worst, ...errors.map(Math.abs));
  }
  t.true(worst < 3e-15, `${worst}`);
  t.deepEqual([-90, 0, 90, 180, 270, 360].map(sinDegrees), [-1, 0, 1, 0, -1, 0]);
  t.deepEqual([-90, 0, 90, 180, 270, 360].map(cosDegrees), [0, 1, 0, -1, 0, 1]);
});
