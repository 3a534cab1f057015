import type { ResultShape } from '#authoring/result-shape.ts';

/** Code for a result of the right shape, in which every number is `number` and every list `size` long. */
function constantResult(shape: ResultShape, number: number, size: number): string {
  const repeated = (item: string, count: number) => `[${new Array(count).fill(item).join()}]`;
  switch (shape.kind) {
    case 'number':
      return String(number);
    case 'whole':
      return String(Math.round(number));
    case 'boolean':
      return String(number > 0);
    case 'text':
      return JSON.stringify('x'.repeat(size));
    case 'oneOf':
      return JSON.stringify(shape.values[size % shape.values.length]);
    case 'grid':
      return repeated(repeated(String(number), size || 1), size || 1);
    case 'list':
      return repeated(constantResult(shape.item, number, size), size);
    case 'record': {
      const fields = Object.entries(shape.fields);
      return `({ ${fields.map(([key, field]) => `${key}: ${constantResult(field, number, size)}`).join()} })`;
    }
  }
}

/** Constants, and results far out of range. */
export function oddResults(shape: ResultShape): string[] {
  const samples = [
    [0, 0],
    [1, 1],
    [-1, 2],
    [2.5, 3],
    [0, 9],
    [999, 4],
    [1, 30],
    [-1e12, 9],
    [1e15, 2],
  ];
  return [...new Set(samples.map(([number, size]) => constantResult(shape, number, size)))];
}

/** No exercise with a game takes any of these. */
export const MALFORMED = ['undefined', 'NaN', '"banana"', '[[1], undefined]', '({})', '() => 1'];
