// The source of the modules that stand in for imported asset files.

import { FIRST_CHARACTER } from '../../firmware/kit/number-text.js';

/** Absolute paths of the modules that export `Sprite`, `Animation` and `AnimationSet`, and `Automaton`. */
export interface KitModules {
  readonly sprite: string;
  readonly animation: string;
  readonly automaton: string;
}

export const DECODER = 'boostercade-sprite-decoder';

/** Marked pure, so that art which a game never uses is left out of it. */
export function toModule(expression: string, kit: KitModules): string {
  return `
    import { sprite, withActions } from '${DECODER}';
    import { Animation, AnimationSet } from ${JSON.stringify(kit.animation)};
    import { Automaton } from ${JSON.stringify(kit.automaton)};
    export default /* @__PURE__ */ (() => ${expression})();`;
}

/**
 * A JSON sheet is still its data, with each field as a named export, as any JSON is. It gains the
 * members of the `AnimationSet` that `expression` makes.
 */
export function toSheetModule(json: string, expression: string, kit: KitModules): string {
  const keys = Object.keys(JSON.parse(json)).filter(
    (key) => key !== 'default' && !/\p{Surrogate}/u.test(key),
  );
  const exported = keys.map((key, at) => {
    const name = JSON.stringify(key);
    return `const field${at} = data[${name}]; export { field${at} as ${name} };`;
  });
  return `
    const data = JSON.parse(${JSON.stringify(json)});
    ${exported.join('\n')}
    ${toModule(`withActions(data, () => ${expression})`, kit)}`;
}

/**
 * One for all of a game's assets, so that the engine compiles it once. What `withActions` adds is
 * hidden from `Object.keys` and `JSON.stringify`, and gives way to the data's own fields.
 */
export function decoderModule(kit: KitModules): string {
  return `
    import { Sprite } from ${JSON.stringify(kit.sprite)};
    /* @__NO_SIDE_EFFECTS__ */
    export function sprite(width, height, letters) {
      const pixels = new Uint8Array(letters.length);
      for (let at = 0; at < letters.length; at++) pixels[at] = letters.charCodeAt(at) - ${FIRST_CHARACTER};
      return new Sprite(width, height, pixels);
    }
    export function withActions(data, makeSet) {
      let made;
      const animations = () => (made ??= makeSet());
      const [get, has] = [(name) => animations().get(name), (name) => animations().has(name)];
      const getters = { get: () => get, has: () => has, actions: () => animations().actions };
      for (const [key, getter] of Object.entries(getters)) {
        const set = (value) => Object.defineProperty(data, key, { value, writable: true, enumerable: true });
        if (!(key in data)) Object.defineProperty(data, key, { get: getter, set, configurable: true });
      }
      return data;
    }`;
}
