import { describe, expect, test } from 'vitest';
import { flawOf } from '#content/lessons/blocks/01-pieces/flaws.ts';
import { scenario as bounding } from '#content/lessons/blocks/04-bounds/scenario.ts';
import {
  AS_PRINTED,
  clearWith,
  MENDED,
  pointsByBeat,
} from '#content/lessons/blocks/07-clear-rows/scan.ts';
import { scenario as clearing } from '#content/lessons/blocks/07-clear-rows/scenario.ts';
import { exercise as scoring } from '#content/lessons/blocks/08-score/exercise.ts';
import { printedVisits } from '#content/lessons/blocks/09-lock/visits.ts';
import { exercise as ending } from '#content/lessons/blocks/10-game-over/exercise.ts';
import { exercise as longBar } from '#content/lessons/blocks/11-long-bar/exercise.ts';
import { turnedBy } from '#content/lessons/blocks/samples.ts';
import { LOOSE_SQUARE } from '#games/blocks/pieces.ts';
import { RULES } from '#games/blocks/rulebook.ts';
import { ROWS } from '#games/blocks/state.ts';
import { presses, replay, ticks, type Game, type GameEvent } from '#games/engine/game.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Grid } from '#games/engine/types.ts';
import { atOf, vectors, wellOf, type Clearing, type Position } from './vectors.ts';

function played<State, Rules>(game: Game<State, Rules>, events: GameEvent[], swap = {}): State {
  const rules = { ...game.rules, ...swap };
  return replay(game, game.start(seededRandom(1), rules), events, rules);
}

const times = (count: number, key: string): string[] => new Array<string>(count).fill(key);

describe('the article’s faults, as the lessons show them', () => {
  test.each(vectors<Position, Clearing>('adjacentClear'))('touching rows %#', (vector) => {
    const well = wellOf(vector.input);
    expect(pointsByBeat(AS_PRINTED, well)).toEqual(
      vector.as_published.clearedPerTick.map(RULES.score),
    );
    expect(clearWith(MENDED, well)).toEqual(RULES.clearRows(well));
  });

  test.each(vectors<Position, Clearing>('topRow'))('the top row %#', (vector) => {
    expect(clearWith(AS_PRINTED, wellOf(vector.input)).well).toEqual(wellOf(vector.as_published));
  });

  test.each(vectors<Position, { outOfRange: number[][] }>('lockOutOfRange'))(
    'below the floor %#',
    (vector) => {
      const outside = printedVisits(vector.input.piece, atOf(vector.input)).filter(
        ({ row }) => row >= ROWS,
      );
      expect(outside.map(({ row, col }) => [col, row])).toEqual(vector.as_published.outOfRange);
    },
  );

  test.each(vectors<{ x: number; y: number; turns: number }, number[][]>('squareWobble'))(
    'the wobble %#',
    (vector) => {
      const { x, y, turns } = vector.input;
      const cells = RULES.filledCells(turnedBy(LOOSE_SQUARE.grid, turns));
      expect(cells.map(({ row, col }) => [x + col, y + row])).toEqual(vector.as_published);
    },
  );
});

test('six rows earn 60 points in threes, and 36 in twos', () => {
  expect([2 * RULES.score(3), 3 * RULES.score(2)]).toEqual([60, 36]);
});

describe('each scenario does what its lesson says', () => {
  test('bounds: the stick reaches the slot by the wall only with the right rectangle', () => {
    const events = presses(...times(5, 'ArrowRight'), ' ');
    const wholeGrid = { bounds: () => ({ top: 0, left: 0, bottom: 2, right: 2 }) };
    expect(played(bounding.game, events).rows).toBe(3);
    expect(played(bounding.game, events, wholeGrid).rows).toBe(0);
  });

  test('clear-rows: a double scores 10 instead of 12, and a triple 17 instead of 30', () => {
    const events = [
      ...presses(' '),
      ...ticks(120),
      ...presses(...times(5, 'ArrowRight'), ' '),
      ...ticks(120),
    ];
    const points = (swap = {}): number[] =>
      played(clearing.game, events, swap).scans.map((scan) => scan.points);
    expect(points({ clearRows: (well: Grid) => clearWith(AS_PRINTED, well) })).toEqual([
      5, 5, 12, 5,
    ]);
    expect(points()).toEqual([12, 30]);
  });

  test('score: three drops earn 12, 30 and 5', () => {
    const totals = [1, 2, 3].map(
      (drops) => played(scoring.scenario.game, presses(...times(drops, ' '))).score,
    );
    expect(totals).toEqual([12, 42, 47]);
  });

  test('game-over: the first piece loses on the tower, and is safe beside it', () => {
    const { game } = ending.scenario;
    expect(played(game, presses(' ')).phase).toBe('lost');
    expect(played(game, presses(' '), { isGameOver: () => false }).phase).toBe('playing');
    expect(played(game, presses(...times(3, 'ArrowRight'), ' ')).phase).toBe('playing');
  });

  test('long-bar: one turn and a drop clear four rows for 40 points', () => {
    expect(played(longBar.scenario.game, presses('ArrowUp', ' '))).toMatchObject({
      rows: 4,
      score: 40,
    });
  });
});

test.each([
  ['111/101/111', null],
  ['001/001/001', null],
  ['110/000/000', 'too-few'],
  ['100/010/001', 'in-parts'],
  ['110/000/011', 'in-parts'],
  ['11/11', 'wrong-size'],
  ['120/010/010', 'other-numbers'],
])('the piece %s has the flaw %s', (rows, flaw) => {
  expect(flawOf(gridFrom(rows))).toBe(flaw);
});
