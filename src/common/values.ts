export const MAX_TEXT = 500;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain data. Functions are kept, or swapped by `forFunction`. */
export function copyValue<Value>(value: Value, forFunction?: () => unknown): Value {
  if (typeof value === 'function' && forFunction) return forFunction() as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copyValue(item, forFunction)) as Value;
  const copy: Record<string, unknown> = {};
  for (const key in value) copy[key] = copyValue(value[key], forFunction);
  return copy as Value;
}

/** Equality of plain data, in which key order and the sign of zero do not matter. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (isRecord(a) && isRecord(b)) {
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => sameValue(a[key], b[key]));
  }
  return a === b;
}

export function shorten(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}

/** How much of a value is written out. */
export interface Room {
  characters: number;
  /** Of one array or object. */
  items: number;
  /** Arrays and objects inside one another. */
  levels: number;
}

const USUAL_ROOM: Room = { characters: MAX_TEXT, items: 30, levels: 4 };

function isList(value: object): value is Iterable<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value);
}

/** The parts of a value, each with its label. A getter is the reader's code, so it is not run. */
function* partsOf(value: object): Generator<[label: string, part: unknown]> {
  if (isList(value) || value instanceof Set || value instanceof Map) {
    for (const item of value) yield ['', item];
    return;
  }
  for (const key of Object.keys(value)) {
    const field = Object.getOwnPropertyDescriptor(value, key);
    yield [`${key}: `, field?.get ?? field?.value];
  }
}

/** Any value as a reader would type it. The work ends with the room, however the value is tangled. */
export function asCode(value: unknown, room = USUAL_ROOM): string {
  let text = '';

  function write(part: unknown, within: unknown[]): void {
    if (typeof part === 'string') text += `'${part.slice(0, room.characters)}'`;
    else if (typeof part === 'function') text += 'function';
    else if (typeof part !== 'object' || part === null) text += String(part);
    else if (within.length >= room.levels || within.includes(part)) text += '…';
    else writeParts(part, [...within, part]);
  }

  function writeParts(whole: object, within: unknown[]): void {
    const name = whole instanceof Set ? 'Set ' : whole instanceof Map ? 'Map ' : '';
    const space = isList(whole) ? '' : ' ';
    let count = 0;
    text += isList(whole) ? '[' : `${name}{`;
    for (const [label, part] of partsOf(whole)) {
      text += count++ ? ', ' : space;
      if (count > room.items || text.length > room.characters) {
        text += '…';
        break;
      }
      text += label;
      write(part, within);
    }
    text += (count ? space : '') + (isList(whole) ? ']' : '}');
  }

  write(value, []);
  return text.length > room.characters ? `${text.slice(0, room.characters)}…` : text;
}
