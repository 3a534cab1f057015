import { asCode, type Room } from '#common/values.ts';
import { TRACE_LIMITS } from '../../protocol/trace-limits.ts';
import type { Value } from '../../protocol/trace.ts';

const MOST_PARTS = 12;
const WHOLE: Room = { characters: TRACE_LIMITS.text - 1, items: MOST_PARTS, levels: 3 };
const CELL: Room = { ...WHOLE, levels: 2 };

export function shorten(text: string): string {
  return text.length > TRACE_LIMITS.text ? `${text.slice(0, TRACE_LIMITS.text - 1)}…` : text;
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

/** The arrays of a record are drawn apart, so its own text only marks their places. */
function plainText(value: unknown): string {
  if (arrayFields(value).length === 0) return asCode(value, WHOLE);
  const keys = Object.keys(value as object);
  const fields = keys.slice(0, MOST_PARTS).map((key) => {
    const field = fieldOf(value as object, key);
    return `${key}: ${Array.isArray(field) ? '[…]' : asCode(field, CELL)}`;
  });
  return shorten(`{ ${fields.join(', ')}${keys.length > MOST_PARTS ? ', …' : ''} }`);
}

/** A place that was never filled has no text. `texts` saves writing a shared value twice. */
function cellsOf(items: unknown[], most: number, texts: Map<unknown, string>): string[] {
  return Array.from({ length: Math.min(items.length, most) }, (_, at) => {
    if (!(at in items)) return '';
    const text = texts.get(items[at]) ?? asCode(items[at], CELL);
    texts.set(items[at], text);
    return text;
  });
}

export function snapshot(value: unknown): Value {
  if (!Array.isArray(value)) return { kind: 'plain', text: plainText(value) };
  const { side, items } = TRACE_LIMITS;
  const texts = new Map<unknown, string>([[value, '…']]);
  const rows: unknown[][] = Array.from(value.slice(0, side), (row) => row ?? []);
  if (!value.slice(0, side).some(Array.isArray) || !rows.every(Array.isArray)) {
    return { kind: 'list', items: cellsOf(value, items, texts), length: value.length };
  }
  const partial = value.length > side || rows.some((row) => row.length > side);
  return { kind: 'grid', rows: rows.map((row) => cellsOf(row, side, texts)), partial };
}

export function cellCount(value: Value): number {
  if (value.kind === 'plain') return 1;
  return (value.kind === 'list' ? value.items : value.rows.flat()).length;
}
