import { expect, test } from 'vitest';
import { aCell, aGrid, aNumber, listOf, oneOf } from '#authoring/result-shape.ts';
import { asCode, sameValue } from '#common/values.ts';
import { conform, Mismatch } from '#runner/worker/conform.ts';

function mismatch(value, shape) {
  try {
    conform(value, shape);
  } catch (error) {
    if (error instanceof Mismatch) return [error.path, error.got];
  }
  return undefined;
}

test('a result is copied, without extra fields or a signed zero', () => {
  expect(conform({ col: -0, row: 1, note: 'mine' }, aCell)).toEqual({ row: 1, col: 0 });
  const grid = [[1]];
  expect((conform(grid, aGrid) as number[][])[0]).not.toBe(grid[0]);
});

test.for([
  [undefined, aGrid, ['', 'undefined']],
  [[], aGrid, ['', '[]']],
  [[[1, 0], [1]], aGrid, ['[1]', '[1]']],
  [[[1], new Array(1)], aGrid, ['[1][0]', 'undefined']],
  [[{ row: 0, col: 0.5 }], listOf(aCell), ['[0].col', '0.5']],
  ['Up', oneOf('up', null), ['', "'Up'"]],
  [Infinity, aNumber, ['', 'Infinity']],
  [1e300, aNumber, ['', '1e+300']],
])('the bad part of %j is named', ([value, shape, found]) => {
  expect(mismatch(value, shape)).toEqual(found);
});

test('a huge or circular value is shown cut short', () => {
  const circular: unknown[] = [];
  circular.push(circular);
  expect(asCode(circular)).toBe('[…]');
  expect(mismatch(new Array(1e9), listOf(aNumber))![1].length).toBeLessThan(510);
});

test('key order does not matter, and a missing key does', () => {
  expect(sameValue({ a: 1, b: [0] }, { b: [-0], a: 1 })).toBe(true);
  expect(sameValue({ a: 1 }, { a: 1, b: 2 })).toBe(false);
});
