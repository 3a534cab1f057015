import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PIECES } from '#games/blocks/pieces.ts';
import { RULES } from '#games/blocks/rulebook.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { atOf, vectors, wellOf, type Clearing, type Position } from './vectors.ts';

const { bounds, canMove, clearRows, fall, filledCells, isGameOver, lock, rotate, score } = RULES;

function turned(piece: Grid, turns: number): Grid {
  return turns === 0 ? piece : turned(rotate(piece), turns - 1);
}

describe('the rules agree with the vectors', () => {
  test.each(vectors<{ piece: Grid; turns: number }, Grid>('rotate'))(
    'rotate %#',
    ({ input, expected }) => {
      expect(turned(input.piece, input.turns)).toEqual(expected);
    },
  );

  test.each(vectors<Position, Record<string, number>>('bounds'))(
    'bounds %#',
    ({ input, expected }) => {
      const { x, y, ex, ey } = expected;
      expect(bounds(input.piece)).toEqual({ top: y, left: x, bottom: ey, right: ex });
    },
  );

  test.each(vectors<Position, boolean>('canMove'))('canMove %#', ({ input, expected }) => {
    expect(canMove(wellOf(input), input.piece, atOf(input))).toBe(expected);
  });

  test.each(vectors<{ n: number }, number>('score'))('score %#', ({ input, expected }) => {
    expect(score(input.n)).toBe(expected);
  });

  const clearings = ['clear', 'adjacentClear'].flatMap(vectors<Position, Clearing>);
  test.each(clearings)('clearRows %#', ({ input, expected, correct }) => {
    const right = expected ?? correct;
    const result = clearRows(wellOf(input));
    expect(result).toEqual({ well: wellOf(right), cleared: right.clearedPerTick[0] ?? 0 });
    expect(score(result.cleared)).toBe(right.score);
  });

  test.each(vectors<Position, Clearing>('topRow'))('the top row %#', ({ input, correct }) => {
    expect(clearRows(wellOf(input)).well).toEqual(wellOf(correct));
  });

  type Tick = { locked: boolean; y: number; rows: string[]; gameOver: boolean };
  test.each(vectors<Position, Tick>('tick'))('one beat %#', ({ input, expected }) => {
    const [well, at] = [wellOf(input), atOf(input)];
    const row = expected.locked ? at.row : expected.y;
    expect(fall(well, input.piece, at)).toEqual({ row, col: at.col });
    if (!expected.locked) return;
    expect(lock(well, input.piece, at)).toEqual(wellOf(expected));
    expect(isGameOver(input.piece, at)).toBe(expected.gameOver);
  });

  test.each(vectors<Position, unknown>('lockOutOfRange'))('lock at the floor %#', ({ input }) => {
    const locked = lock(wellOf(input), input.piece, atOf(input));
    expect(locked.map((row) => row.length)).toEqual(new Array(16).fill(11));
  });

  type Turns = { x: number; y: number; turns: number };
  test.each(vectors<Turns, number[][]>('squareWobble'))('the square %#', ({ input, correct }) => {
    const cells = filledCells(turned(PIECES.square.grid, input.turns));
    expect(cells.map(({ row, col }) => [input.x + col, input.y + row])).toEqual(correct);
  });
});

test('rows are cleared from a well of any width', () => {
  expect(clearRows(gridFrom('100/111'))).toEqual({ well: gridFrom('000/100'), cleared: 1 });
});

test('four turns give any square grid back, and one turn loses no block', async () => {
  const square = fc.integer({ min: 1, max: 6 }).chain((size) => {
    const sized = { minLength: size, maxLength: size };
    return fc.array(fc.array(fc.constantFrom(0, 1), sized), sized);
  });
  const property = fc.property(square, (piece) => {
    expect(turned(piece, 4)).toEqual(piece);
    expect(filledCells(rotate(piece))).toHaveLength(filledCells(piece).length);
  });
  await fc.assert(property, { seed: 1 });
});
