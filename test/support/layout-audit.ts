/** Waits until the page has been laid out for its size. Its clock may be standing still. */
export const laidOut = (page) =>
  page.evaluate(
    () => new Promise((resolve) => new ResizeObserver(() => resolve()).observe(document.body)),
  );

/** Gives the page a size, such as "640x360", and lists what is then wrong with its layout. */
export async function faultsAt(page, size) {
  const [width, height] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
  await laidOut(page);
  return (await page.evaluate(auditLayout)).map((fault) => `${size}: ${fault}`);
}

/**
 * Runs in the page, so it uses nothing from outside. Gives a line for each way in which the layout
 * breaks its promises, judged only by where things ended up.
 */
function auditLayout() {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (part) => part.getBoundingClientRect();
  const nameOf = (part) =>
    part.id || `${part.tagName}.${part.className} ${part.textContent.trim()}`;
  const isShown = (part) => part.checkVisibility({ visibilityProperty: true });
  const isWithin = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.top > outer.top - 1 &&
    inner.right < outer.right + 1 &&
    inner.bottom < outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const { arrangement, dock } = document.body.dataset;
  const isMenuOpen = document.querySelector('#more').ariaExpanded === 'true';

  const lcd = boxOf(document.querySelector('#lcd'));
  const scale = (lcd.width * devicePixelRatio) / 128;
  if (Math.abs(scale - Math.round(scale)) > 0.002 || Math.abs(lcd.width - lcd.height) > 0.05)
    faults.push(`the LCD is not crisp: ${scale}×`);
  if (lcd.width < Math.min(innerWidth, innerHeight) / 2 - 0.5)
    faults.push(`the LCD is only ${lcd.width} px`);
  for (const page of [document.documentElement, document.body]) {
    if (page.scrollWidth > innerWidth + 1 || page.scrollHeight > innerHeight + 1)
      faults.push(`the page overflows to ${page.scrollWidth}×${page.scrollHeight}`);
  }

  const targets = all('button, select, summary, input, label:has(input), #stick')
    .filter((part) => part.type !== 'checkbox')
    .filter(isShown);
  for (const part of targets) {
    const { width, height } = boxOf(part);
    const needsSize = isTouch || part.matches('#stick, .switch *, #strip *, footer *');
    if (needsSize && Math.min(width, height) < 43.9)
      faults.push(`${nameOf(part)} is ${Math.round(width)}×${Math.round(height)}`);
  }

  const labels = all('#lcd, #board kbd, h1, .indicators, .lines, .speed output, #time, #hint');
  const parts = [...targets, ...labels.filter(isShown), ...all('#strip .led').filter(isShown)]
    .filter((part) => boxOf(part).width > 0)
    .filter((part) => !part.closest('#dock, .lcd-module > div'));
  for (const part of [...parts, ...all('#dock').filter(isShown)]) {
    const holder = part.closest('#board, #strip, #transport, #menu:not([data-finish=desk] *)');
    if (!isWithin(boxOf(part), screen) || (holder && !isWithin(boxOf(part), boxOf(holder))))
      faults.push(`${nameOf(part)} sticks out`);
  }
  for (const part of all('#dock, #dock > aside, #dock section, #menu, #menu button')) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${nameOf(part)} overflows sideways`);
  }
  const layerOf = (part) => {
    if (isMenuOpen && part.closest('#tools')) return 'menu';
    return arrangement === 'over' && part.id === 'lcd' ? 'under' : 'console';
  };
  const solid = dock === 'sheet' ? parts : [...parts, ...all('#dock').filter(isShown)];
  for (const [at, one] of solid.entries()) {
    for (const other of solid.slice(at + 1)) {
      const isOwnKey = one.closest('.switch')?.contains(other);
      if (!isOwnKey && layerOf(one) === layerOf(other) && overlap(boxOf(one), boxOf(other)))
        faults.push(`${nameOf(one)} overlaps ${nameOf(other)}`);
    }
  }

  for (const label of isMenuOpen ? [] : all('#tabs > *').filter(isShown)) {
    for (const tool of all('#tools > button').filter(isShown)) {
      if (overlap(boxOf(label), boxOf(tool))) faults.push(`${label.id} is under ${tool.id}`);
    }
  }

  const [pause, reset, notice] = all('#pause').concat(all('#reset'), all('#notice'));
  if (isShown(pause) && isShown(reset)) {
    const { left, top, right, bottom } = boxOf(pause);
    const near = { left: left - 44, top: top - 44, right: right + 44, bottom: bottom + 44 };
    if (overlap(near, boxOf(reset))) faults.push('Reset is next to Pause');
  }
  if (isShown(notice) && !isWithin(boxOf(notice), lcd)) faults.push('the card leaves the LCD');
  return faults;
}
