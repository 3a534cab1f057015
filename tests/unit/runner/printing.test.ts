import { expect, test } from 'vitest';
import { asCode } from '#common/values.ts';
import { Printer } from '#runner/worker/printer.ts';
import { snapshot } from '#runner/worker/trace/snapshot.ts';

test.for<[unknown, string]>([
  [[1, 'up', [null, undefined], {}, []], "[1, 'up', [null, undefined], {}, []]"],
  [{ row: 1, cells: [{ col: 2 }] }, '{ row: 1, cells: [{ col: 2 }] }'],
  [[[[[[1]]]]], '[[[[…]]]]'],
  [new Set([1, 2]), 'Set { 1, 2 }'],
  [new Map([['a', 1]]), "Map { ['a', 1] }"],
  [new Uint8Array(1e7), `[${'0, '.repeat(30)}…]`],
  [new Array(2 ** 31), `[${'undefined, '.repeat(30)}…]`],
])('value %# is written as it would be typed', ([value, text]) => {
  expect(asCode(value)).toBe(text);
});

test('a value inside itself is cut short, and one that is only shared is not', () => {
  const row: unknown[] = [1];
  expect(asCode([row, row])).toBe('[[1], [1]]');
  row.push(row, { row });
  expect(asCode(row)).toBe('[1, …, { row: … }]');
});

/** Each level holds the next 30 times, and the last holds either the first or numbers. */
function tangle(isCircular: boolean) {
  const reads = { count: 0 };
  const levels = Array.from({ length: 6 }, () => {
    return new Proxy<unknown[]>([], { get: (list, key) => (reads.count++, list[key]) });
  });
  levels.forEach((level, at) => {
    const next = isCircular ? level : (levels[at + 1] ?? 0);
    level.push(...new Array(30).fill(next));
  });
  reads.count = 0;
  return { value: levels[0], reads };
}

test.for([true, false])('a tangle takes little work to print or to trace (circular: %s)', (is) => {
  const { value, reads } = tangle(is);
  const printer = new Printer();
  printer.log(new Array(10_000).fill(value), 1);
  expect(printer.take().lines[0].text).toHaveLength(501);
  expect(reads.count).toBeLessThan(1000);

  reads.count = 0;
  expect(snapshot(value).kind).toBe('grid');
  expect(reads.count).toBeLessThan(5000);
});
