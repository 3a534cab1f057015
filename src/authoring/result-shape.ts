/** What a rule must hand back before a game or a check will use it, or a given function needs. */
export type ResultShape =
  | { kind: 'number' | 'whole' | 'boolean' | 'text' | 'grid' }
  | { kind: 'oneOf'; values: (string | null)[] }
  | { kind: 'list'; item: ResultShape }
  | { kind: 'record'; fields: Record<string, ResultShape> };

/** Any finite number. */
export const aNumber: ResultShape = { kind: 'number' };
export const aWholeNumber: ResultShape = { kind: 'whole' };
export const aString: ResultShape = { kind: 'text' };
export const aBoolean: ResultShape = { kind: 'boolean' };
/** One or more rows of finite numbers, all the same length. */
export const aGrid: ResultShape = { kind: 'grid' };

export function oneOf(...values: (string | null)[]): ResultShape {
  return { kind: 'oneOf', values };
}

export function listOf(item: ResultShape): ResultShape {
  return { kind: 'list', item };
}

/** An object with these fields. Any others are dropped. */
export function recordOf(fields: Record<string, ResultShape>): ResultShape {
  return { kind: 'record', fields };
}

export const aCell = recordOf({ row: aWholeNumber, col: aWholeNumber });
