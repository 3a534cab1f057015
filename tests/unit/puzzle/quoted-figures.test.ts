import { describe, expect, test } from 'vitest';
import { factorial, sum } from '#content/lessons/puzzle/03-shuffle/chance.ts';
import {
  fisherYates,
  markTaken,
  progressOf,
  redrawAll,
  type Racer,
} from '#content/lessons/puzzle/03-shuffle/race.ts';
import { inversionsOf, pairsOf } from '#content/lessons/puzzle/06-solvable/inversions.ts';
import { searchWith } from '#content/lessons/puzzle/08-solver/estimates.ts';
import { DEALS } from '#content/lessons/puzzle/08-solver/scenario.ts';
import { seededRandom } from '#games/engine/random.ts';
import { DIRECTIONS, GOAL } from '#games/puzzle/board.ts';
import { game } from '#games/puzzle/game.ts';
import { RULES } from '#games/puzzle/rulebook.ts';
import { everyOrder, reachableBoards } from './every-board.ts';
import { feed, groups } from './vectors.ts';

function meanDraws(racer: Racer, races: number): number {
  const random = seededRandom(1);
  return sum(Array.from({ length: races }, () => progressOf(racer, random).used)) / races;
}

/** The article draws a place for each tile. A board has a tile for each place. */
const asBoard = (places: number[]): number[] => places.map((_, place) => places.indexOf(place));

describe('the cost of a shuffle', () => {
  test('redrawing everything takes 9,609 numbers on average', () => {
    expect(Math.round((9 * 9 ** 9) / factorial(9))).toBe(9609);
    // A race's length varies as much as its mean, so 1,000 of them are good to about 3%.
    expect(Math.abs(meanDraws(redrawAll, 1000) / 9609 - 1)).toBeLessThan(0.1);
  });

  test.each([
    [10, 28.3],
    [9, 25.5],
  ])('marking, with draws from %i numbers, takes %d', (range, quoted) => {
    const exact = sum(GOAL.map((_, taken) => range / (9 - taken)));
    expect(exact).toBeCloseTo(quoted, 1);
    expect(meanDraws((random) => markTaken(random, range), 50_000)).toBeCloseTo(exact, 0);
  });

  test('swapping always takes 8', () => {
    const { random, used } = feed(new Array(20).fill(0.5));
    RULES.shuffle(GOAL, random);
    expect([used(), meanDraws(fisherYates, 100)]).toEqual([8, 8]);
  });

  test.each(groups.shuffleCost.cases)(
    'marking takes $as_published.calls',
    ({ input, as_published }) => {
      expect(progressOf(markTaken, feed(input.rnd).random).used).toBe(as_published.calls);
    },
  );
});

describe('impossible deals', () => {
  test.each(groups.shuffleUnsolvable.cases)('the article deals $as_published.board', (vector) => {
    const board = asBoard(progressOf(markTaken, feed(vector.input.rnd).random).drawn);
    expect({ board, solvable: RULES.isSolvable(board) }).toEqual(vector.as_published);
  });

  test.each(groups.solvable.cases)('$input.board has $expected.inversions inversions', (vector) => {
    expect(inversionsOf(vector.input.board)).toHaveLength(vector.expected.inversions);
  });

  test('181,440 of the 362,880 boards can be solved, and nine places make 36 pairs', () => {
    const boards = [...everyOrder(GOAL)];
    expect([boards.length, boards.filter(RULES.isSolvable).length]).toEqual([362_880, 181_440]);
    expect(pairsOf(9)).toHaveLength(36);
  });

  test('a sideways move changes no inversions, and any other move 0 or 2', () => {
    const random = seededRandom(1);
    const changes = DIRECTIONS.map(() => new Set<number>());
    for (let count = 0; count < 1000; count++) {
      const board = RULES.shuffle(GOAL, random);
      DIRECTIONS.forEach((direction, way) => {
        const after = RULES.slide(board, direction);
        changes[way].add(Math.abs(inversionsOf(after).length - inversionsOf(board).length));
      });
    }
    expect(changes.map((seen) => [...seen].sort())).toEqual([[0, 2], [0, 2], [0], [0]]);
  });
});

describe('the solver', () => {
  const reachable = reachableBoards();

  test('the two hardest boards take 31 moves', () => {
    expect([...reachable.values()].filter((moves) => moves >= 31)).toEqual([31, 31]);
  });

  test.each(DEALS)('the deal $board takes $moves', ({ board, moves }) => {
    expect(reachable.get(board.join(''))).toBe(moves);
  });

  test('with no estimate, it gives up on the first deal', () => {
    expect(searchWith(() => 0, DEALS[0].board)).toMatchObject({
      status: 'gave-up',
      looked: 250_000,
    });
  });
});

test('a slide in the finished game takes 9 frames', () => {
  expect(game.start(seededRandom(1), RULES).slideTicks).toBe(9);
});
