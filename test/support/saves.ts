import { SaveKeeper } from '../../simulator/core/saves/keeper.js';
import { encodeSave } from '../../simulator/formats/save-format.js';
import { BrowserSaves } from '../../simulator/window/page/browser-save.js';

/** A stand-in for `localStorage`, with a save of Ironman's in it unless that is `null`. */
export function memoryStore(data = null) {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  });
  if (data !== null) items['boostercade:ironman'] = encodeSave('ironman', data);
  const medium = (name = 'ironman', isImage = false) =>
    new BrowserSaves(() => items, name, isImage);
  return {
    items,
    medium,
    open: (...game) => new SaveKeeper(medium(...game)),
    contents: () => savesIn(Object.entries(items)),
  };
}

/** The data under each of `localStorage`'s keys, by slot. */
export const savesIn = (entries) =>
  Object.fromEntries(
    entries.map(([key, text]) => [key.split(':')[2] ?? 'main', JSON.parse(text).data]),
  );
