// Icons as high as the font's capitals. Draw them with `drawSilhouette`, like letters.

import iconSheet from '../../../assets/kit/icons.png';

export const LEFT_RIGHT = /* @__PURE__ */ iconSheet.crop(0, 0, 9, 7);
export const LEFT = /* @__PURE__ */ iconSheet.crop(0, 0, 4, 7);
export const RIGHT = /* @__PURE__ */ iconSheet.crop(5, 0, 4, 7);
export const UP_DOWN = /* @__PURE__ */ iconSheet.crop(9, 0, 9, 7);
export const DEGREE = /* @__PURE__ */ iconSheet.crop(18, 0, 9, 7);
export const ARROW = /* @__PURE__ */ iconSheet.crop(27, 0, 9, 7);
