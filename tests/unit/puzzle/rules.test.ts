import { describe, expect, test } from 'vitest';
import { GOAL } from '#games/puzzle/board.ts';
import { RULES } from '#games/puzzle/rulebook.ts';
import { everyOrder, reachableBoards } from './every-board.ts';
import { feed, groups } from './vectors.ts';

describe('the vectors', () => {
  test.each(groups.indexToCell.cases)('cellOf($input.index)', ({ input, expected }) => {
    expect(RULES.cellOf(input.index)).toEqual(expected);
  });

  test.each(groups.solved.cases)('isSolved($input.board)', ({ input, expected }) => {
    expect(RULES.isSolved(input.board)).toBe(expected);
  });

  test.each(groups.solvable.cases)('isSolvable($input.board)', ({ input, expected }) => {
    expect(RULES.isSolvable(input.board)).toBe(expected.solvable);
  });

  test.each(groups.shuffleCost.cases)('shuffle gives $correct.board', ({ input, correct }) => {
    const { random, used } = feed(input.rnd);
    expect({ board: RULES.shuffle(GOAL, random), calls: used() }).toEqual(correct);
  });
});

describe('every board', () => {
  const reachable = reachableBoards();
  const { expected } = groups.stateSpace.cases[0];

  test('slides reach the known number of boards at each distance', () => {
    const counts = new Array(expected.maxOptimal + 1).fill(0);
    for (const distance of reachable.values()) counts[distance]++;
    expect(counts).toEqual(expected.countByDistance);
  });

  test('isSolvable accepts the reachable boards and no others, and isSolved only the goal', () => {
    const boards = [...everyOrder(GOAL)];
    expect(boards).toHaveLength(expected.arrangements);
    const misjudged = boards.filter((b) => RULES.isSolvable(b) !== reachable.has(b.join('')));
    expect(misjudged).toEqual([]);
    expect(boards.filter(RULES.isSolved)).toEqual([GOAL]);
  });

  test('distanceToGoal is never more than the true number of moves', () => {
    const tooHigh = [...reachable].filter(
      ([digits, moves]) => RULES.distanceToGoal([...digits].map(Number)) > moves,
    );
    expect(tooHigh).toEqual([]);
  });
});

test('between runs from one end to the other, either way', () => {
  expect([0, 0.25, 1].map((progress) => RULES.between(100, 300, progress))).toEqual([
    100, 150, 300,
  ]);
  expect(RULES.between(300, 100, 0.25)).toBe(250);
});
