// The checks and the game share these with the reader's code.
const SHARED = `Object Function Array String Number Boolean Symbol Math JSON Date RegExp Reflect
  Map Set WeakMap WeakSet Error TypeError RangeError ReferenceError Uint8Array Int32Array
  Float64Array isFinite isNaN parseFloat parseInt MessageEvent`.split(/\s+/);

function freezeDeeply(value: unknown, frozen: Set<unknown>): void {
  if (Object(value) !== value || frozen.has(value)) return;
  frozen.add(Object.freeze(value));
  freezeDeeply(Object.getPrototypeOf(value), frozen);
  for (const key of Reflect.ownKeys(value as object)) {
    freezeDeeply(Object.getOwnPropertyDescriptor(value, key)?.value, frozen);
  }
}

/** A frozen prototype would also refuse `mine.toString = …` on an object of the reader's own. */
function allowOwnCopies(prototype: object, keys: string[]): void {
  for (const key of keys) {
    const inherited: unknown = Reflect.get(prototype, key);
    Object.defineProperty(prototype, key, {
      get: () => inherited,
      set(this: object, value: unknown) {
        const own = { value, writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, key, own);
      },
    });
  }
}

export function seal(): object {
  freezeDeeply(globalThis, new Set());
  return {};
}

/** Makes the language's tools, and what a lesson gives, unchangeable: the judge uses them too. */
export function freezeBuiltIns(given: unknown): void {
  allowOwnCopies(Object.prototype, ['toString', 'valueOf']);
  allowOwnCopies(Error.prototype, ['name', 'message']);
  const frozen = new Set();
  freezeDeeply(given, frozen);
  for (const name of SHARED.filter((name) => name in globalThis)) {
    freezeDeeply(Reflect.get(globalThis, name), frozen);
    Object.defineProperty(globalThis, name, { writable: false, configurable: false });
  }
  // No global leads to the prototypes that `for…of` and `...` rely on.
  for (const items of [[], '', new Map(), new Set(), ''.matchAll(/ /g), (function* () {})()]) {
    freezeDeeply(Object.getPrototypeOf(items[Symbol.iterator]()), frozen);
  }
}
