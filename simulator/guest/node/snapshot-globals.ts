/**
 * Notes the global object, what it holds (`Math`, `Array` …) and their prototypes. Returns a
 * function that undoes whatever a game has since added to them or replaced in them, and says
 * whether it found anything.
 */
export function snapshotGlobals(): () => boolean {
  const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } =
    Reflect;
  const { is } = Object;
  const valueIn = (holder: object, key: PropertyKey): unknown =>
    getOwnPropertyDescriptor(holder, key)?.value;
  const isObject = (value: unknown): value is object => Object(value) === value;

  // Node defines some globals on first use. Reading descriptors leaves those unloaded.
  const values = ownKeys(globalThis).map((key) => valueIn(globalThis, key));
  const builtIns = values.filter(isObject);
  const prototypes = builtIns.map((builtIn) => valueIn(builtIn, 'prototype')).filter(isObject);
  const saved = [...new Set([...builtIns, ...prototypes])].map((holder) => ({
    holder,
    keys: ownKeys(holder),
    wasExtensible: isExtensible(holder),
    descriptors: Object.setPrototypeOf(Object.getOwnPropertyDescriptors(holder), null),
  }));

  // Only indexed loops and saved functions, since any method may be one that has been replaced.
  return () => {
    let hasChanged = false;
    for (let index = 0; index < saved.length; index++) {
      const { holder, keys, wasExtensible, descriptors } = saved[index] as (typeof saved)[number];
      hasChanged ||= isExtensible(holder) !== wasExtensible;
      const keysNow = ownKeys(holder);
      for (let at = 0; at < keysNow.length; at++) {
        const key = keysNow[at] as PropertyKey;
        if (key in descriptors) continue;
        deleteProperty(holder, key);
        hasChanged = true;
      }
      for (let at = 0; at < keys.length; at++) {
        const key = keys[at] as PropertyKey;
        const [was, now] = [descriptors[key], getOwnPropertyDescriptor(holder, key)];
        const isSame = now !== undefined && is(now.value, was.value) && now.get === was.get;
        if (isSame) continue;
        defineProperty(holder, key, was);
        hasChanged = true;
      }
    }
    return hasChanged;
  };
}

/**
 * Matches the name of any global whose use the snapshot cannot see or undo: those that Node defines
 * by getters, such as `process` and `crypto`, and those that start work on other threads.
 */
export function uncheckedGlobals(): RegExp {
  const getters = Object.entries(Object.getOwnPropertyDescriptors(globalThis))
    .filter(([, { get }]) => get !== undefined)
    .map(([name]) => name);
  return new RegExp(`\\b(${[...getters, 'Atomics', 'WebAssembly'].join('|')})\\b`);
}
