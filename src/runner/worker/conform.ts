import type { ResultShape } from '#authoring/result-shape.ts';
import { asCode, isRecord } from '#common/values.ts';
import type { Words } from '#common/words.ts';

const MAX_LIST = 1000;
const MAX_GRID_SIDE = 64;
/** Far past any real result, and small enough that a game's arithmetic stays finite. */
const MAX_NUMBER = 1e15;

/** The part of a result that has the wrong shape. */
export class Mismatch {
  path = '';
  readonly wanted: Words;
  readonly got: string;

  constructor(wanted: Words, got: unknown) {
    this.wanted = wanted;
    this.got = asCode(got);
  }
}

function describeShape(shape: ResultShape): Words {
  switch (shape.kind) {
    case 'number':
      return { en: 'a number', zh: '一个数' };
    case 'whole':
      return { en: 'a whole number', zh: '一个整数' };
    case 'boolean':
      return { en: '`true` or `false`', zh: '`true` 或 `false`' };
    case 'text':
      return { en: 'a string', zh: '一个字符串' };
    case 'grid':
      return { en: 'a grid (an array of rows)', zh: '一个网格（由一行行数组组成的数组）' };
    case 'list':
      return { en: 'an array', zh: '一个数组' };
    case 'oneOf': {
      const values = shape.values.map((value) => `\`${asCode(value)}\``);
      return { en: `one of ${values.join(', ')}`, zh: `${values.join('、')} 中的一个` };
    }
    case 'record': {
      const fields = `\`{ ${Object.keys(shape.fields).join(', ')} }\``;
      return { en: `an object like ${fields}`, zh: `形如 ${fields} 的对象` };
    }
  }
}

function conformPart(value: unknown, shape: ResultShape, key: string | number): unknown {
  try {
    return conform(value, shape);
  } catch (error) {
    if (error instanceof Mismatch) {
      error.path = (typeof key === 'number' ? `[${key}]` : `.${key}`) + error.path;
    }
    throw error;
  }
}

function conformList(value: unknown[], item: ResultShape, limit: number): unknown[] {
  if (value.length > limit) {
    const wanted = { en: `an array of at most ${limit} items`, zh: `不超过 ${limit} 项的数组` };
    throw new Mismatch(wanted, value);
  }
  const list: unknown[] = [];
  for (let index = 0; index < value.length; index++) {
    list.push(conformPart(value[index], item, index));
  }
  return list;
}

function conformGrid(value: unknown[]): unknown[] {
  const row: ResultShape = { kind: 'list', item: { kind: 'number' } };
  const rows = conformList(value, row, MAX_GRID_SIDE) as number[][];
  const width = Math.max(1, Math.min(rows[0].length, MAX_GRID_SIDE));
  const odd = rows.findIndex((cells) => cells.length !== width);
  if (odd === -1) return rows;
  const wanted =
    odd === 0
      ? { en: `a row of 1 to ${MAX_GRID_SIDE} numbers`, zh: `有 1 到 ${MAX_GRID_SIDE} 个数的一行` }
      : {
          en: `a row as long as the first (${width})`,
          zh: `和第一行一样长（${width} 个数）的一行`,
        };
  throw Object.assign(new Mismatch(wanted, rows[odd]), { path: `[${odd}]` });
}

/** A clean copy of a result, which the reader's code can no longer change. Throws a Mismatch. */
export function conform(value: unknown, shape: ResultShape): unknown {
  switch (shape.kind) {
    case 'number':
    case 'whole':
      if (typeof value !== 'number' || !Number.isFinite(value)) break;
      if (shape.kind === 'whole' && !Number.isInteger(value)) break;
      if (Math.abs(value) <= MAX_NUMBER) return value + 0; // Adding 0 turns −0 into 0.
      throw new Mismatch({ en: 'a number of at most 15 digits', zh: '不超过 15 位的数' }, value);
    case 'boolean':
      if (typeof value === 'boolean') return value;
      break;
    case 'text':
      if (typeof value === 'string') return value;
      break;
    case 'oneOf':
      if (shape.values.some((allowed) => allowed === value)) return value;
      break;
    case 'list':
      if (Array.isArray(value)) return conformList(value, shape.item, MAX_LIST);
      break;
    case 'grid':
      if (Array.isArray(value) && value.length > 0) return conformGrid(value);
      break;
    case 'record': {
      if (!isRecord(value)) break;
      const record: Record<string, unknown> = {};
      for (const key in shape.fields) record[key] = conformPart(value[key], shape.fields[key], key);
      return record;
    }
  }
  throw new Mismatch(describeShape(shape), value);
}
