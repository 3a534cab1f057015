import { expect, test } from 'vitest';
import { changedAreas } from '#render/changes.ts';

const dot = (x: number, fill = 'red') => ({ kind: 'circle', x, y: 0, radius: 4.5, fill }) as const;
const spans = (before, after) =>
  changedAreas(before, after).map(({ left, right }) => [left, right]);

test('equal shapes change nothing', () => {
  expect(spans([dot(0), dot(50)], [dot(0), dot(50)])).toEqual([]);
});

test('a shape that moves changes where it was and where it is', () => {
  expect(spans([dot(0), dot(50)], [dot(20), dot(50)])).toEqual([
    [-5, 5],
    [15, 25],
  ]);
  expect(spans([dot(0), dot(50)], [dot(2), dot(50)])).toEqual([[-5, 7]]);
});

test('so does the order of painting, and painting a shape twice', () => {
  expect(spans([dot(0), dot(2, 'blue')], [dot(2, 'blue'), dot(0)])).toEqual([[-5, 7]]);
  expect(spans([dot(0)], [dot(0), dot(0)])).toEqual([[-5, 5]]);
});
