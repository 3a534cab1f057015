import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  indexOfPlace,
  packBlocks,
  placeOf,
  shareBlocks,
  type Slide,
} from '#features/slides/slide.ts';

const slide = (part: string, from = 0): Slide => ({ part, from, blocks: [], beside: false });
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

test('a last block keeps the one before it, and lines of code are shared evenly', () => {
  expect(packBlocks([0, 1, 2], (run) => run.length <= 2)).toEqual([[0], [1, 2]]);
  expect(shareBlocks([0, 1, 2, 3, 4, 5], (run) => run.length <= 5)).toEqual([
    [0, 1, 2],
    [3, 4, 5],
  ]);
});

test.each([packBlocks, shareBlocks])('%o loses no block and overfills no slide', async (split) => {
  const holds = fc.property(fc.array(fc.integer({ min: 1, max: 12 })), (heights) => {
    const fits = (run: number[]) => run.reduce((sum, block) => sum + heights[block], 0) <= 10;
    const runs = split([...heights.keys()], fits);
    expect(runs.flat()).toEqual([...heights.keys()]);
    expect(runs.filter((run) => run.length > 1 && !fits(run))).toEqual([]);
  });
  await fc.assert(holds, { seed: 1 });
});
