import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOfPlace, packBlocks, placeOf, type Slide } from '#features/slides/slide.ts';
import { splitCode } from '#features/slides/split-code.ts';

const slide = (part: string, from = 0, revealed = 0): Slide => ({
  part,
  from,
  revealed,
  blocks: [],
  beside: false,
});
const SLIDES = [
  slide('title'),
  slide('step-1'),
  slide('step-1', 2),
  slide('step-2'),
  slide('code'),
];

test('each slide’s place leads back to it', () => {
  expect(SLIDES.map(placeOf)).toEqual(['title', 'step-1', 'step-1/2', 'step-2', 'code']);
  expect(SLIDES.map((each) => indexOfPlace(SLIDES, placeOf(each)))).toEqual([0, 1, 2, 3, 4]);
});

test.each([
  ['step-1/1', 1],
  ['step-1/9', 2],
  ['step-2/3', 3],
  ['4', 3],
  ['99', 4],
  ['0', 0],
  ['', 0],
  ['step-1/x', 1],
  ['%E0<b>', 0],
])('the place “%s” opens slide index %i', (place, index) => {
  expect(indexOfPlace(SLIDES, place)).toBe(index);
});

test('a place tells how many hints are open', () => {
  const hints = [slide('lab'), slide('lab', 0, 1), slide('lab', 2), slide('lab', 2, 1)];
  expect(hints.map((each) => indexOfPlace(hints, placeOf(each)))).toEqual([0, 1, 2, 3]);
});

test('a last block keeps the one before it', () => {
  expect(packBlocks([0, 1, 2], (run) => run.length <= 2)).toEqual([[0], [1, 2]]);
});

const ANSWER = `function count(rows) {
  let total = 0;
  // Every cell.
  for (const row of rows) {
    for (const cell of row) {
      total += cell;
    }
  }
  total *= 2;
  return total;
}`.split('\n');

test.each([6, 7, 8, 9, 10])('with room for %i lines, a loop stays with its comment', (room) => {
  const runs = splitCode(ANSWER, (run) => run.length <= room);
  expect(runs.find((run) => run.includes(2))).toContain(7);
});

test('no block or line is lost, and no slide is overfilled', async () => {
  const heightsOfLines = fc.array(fc.integer({ min: 1, max: 12 }), {
    minLength: ANSWER.length,
    maxLength: ANSWER.length,
  });
  const holds = fc.property(heightsOfLines, (heights) => {
    const fits = (run: number[]) => run.reduce((sum, block) => sum + heights[block], 0) <= 10;
    for (const runs of [packBlocks([...heights.keys()], fits), splitCode(ANSWER, fits)]) {
      expect(runs.flat()).toEqual([...heights.keys()]);
      expect(runs.filter((run) => run.length > 1 && !fits(run))).toEqual([]);
    }
  });
  await fc.assert(holds, { seed: 1 });
});
