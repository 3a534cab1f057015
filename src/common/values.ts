const MAX_ITEMS = 30;
const MAX_DEPTH = 3;
const MAX_TEXT = 500;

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

/** Any value as a reader would type it, cut short if it is long or deep. */
export function asCode(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${shorten(value)}'`;
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth > MAX_DEPTH) return '…';
  const isList = Array.isArray(value);
  const count = isList ? value.length : Object.keys(value).length;
  const parts = isList
    ? Array.from(value.slice(0, MAX_ITEMS), (item) => asCode(item, depth + 1))
    : Object.entries(value)
        .slice(0, MAX_ITEMS)
        .map(([key, item]) => `${key}: ${asCode(item, depth + 1)}`);
  const inside = [...parts, ...(count > MAX_ITEMS ? ['…'] : [])].join(', ');
  if (isList) return shorten(`[${inside}]`);
  return shorten(inside ? `{ ${inside} }` : '{}');
}
