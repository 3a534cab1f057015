import { TRACE_LIMITS } from '../../protocol/trace-limits.ts';
import type { Value } from '../../protocol/trace.ts';

const DEEPEST = 2;
const MOST_PARTS = 12;

export function shorten(text: string): string {
  return text.length > TRACE_LIMITS.text ? `${text.slice(0, TRACE_LIMITS.text - 1)}…` : text;
}

/** A value as a reader would write it. It runs none of the reader's code, not even a getter. */
function asCode(value: unknown, depth = 0): string {
  if (typeof value === 'string') return shorten(`'${value.slice(0, TRACE_LIMITS.text)}'`);
  if (typeof value === 'function') return 'ƒ';
  if (typeof value !== 'object' || value === null) return shorten(String(value));
  if (depth > DEEPEST) return '…';

  const parts: string[] = [];
  const isList = Array.isArray(value);
  const collection = value instanceof Set || value instanceof Map;
  if (isList || collection) {
    for (const item of value) if (parts.push(asCode(item, depth + 1)) > MOST_PARTS) break;
  } else {
    for (const key of Object.keys(value).slice(0, MOST_PARTS + 1)) {
      const field = fieldOf(value, key);
      // See `arrayFields`.
      const isDrawnApart = depth === 0 && Array.isArray(field);
      parts.push(`${key}: ${isDrawnApart ? '[…]' : asCode(field, depth + 1)}`);
    }
  }
  if (parts.length > MOST_PARTS) parts[MOST_PARTS] = '…';
  if (isList) return shorten(`[${parts.join(', ')}]`);
  const name = collection ? (value instanceof Set ? 'Set ' : 'Map ') : '';
  return shorten(parts.length ? `${name}{ ${parts.join(', ')} }` : `${name}{}`);
}

function fieldOf(record: object, key: string): unknown {
  return Object.getOwnPropertyDescriptor(record, key)?.value;
}

/** The arrays that a record holds, which are drawn by themselves: `game.grid`. */
export function arrayFields(value: unknown): [string, unknown[]][] {
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return [];
  return Object.keys(value)
    .slice(0, MOST_PARTS)
    .flatMap((key) => {
      const field = fieldOf(value, key);
      return Array.isArray(field) ? [[key, field]] : [];
    });
}

/** A place that was never filled has no text. */
function cellsOf(items: unknown[], most: number): string[] {
  const cells: string[] = [];
  for (let at = 0; at < Math.min(items.length, most); at++) {
    cells.push(at in items ? asCode(items[at], 1) : '');
  }
  return cells;
}

export function snapshot(value: unknown): Value {
  if (!Array.isArray(value)) return { kind: 'plain', text: asCode(value) };
  const { side, items } = TRACE_LIMITS;
  const rows: unknown[][] = Array.from(value.slice(0, side), (row) => row ?? []);
  if (!value.slice(0, side).some(Array.isArray) || !rows.every(Array.isArray)) {
    return { kind: 'list', items: cellsOf(value, items), length: value.length };
  }
  const partial = value.length > side || rows.some((row) => row.length > side);
  return { kind: 'grid', rows: rows.map((row) => cellsOf(row, side)), partial };
}

export function cellCount(value: Value): number {
  if (value.kind === 'plain') return 1;
  return (value.kind === 'list' ? value.items : value.rows.flat()).length;
}
