import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { presses, replay, ticks, type GameEvent } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Direction } from '#games/engine/types.ts';
import { ARROW_KEYS, GOAL } from '#games/puzzle/board.ts';
import { demo } from '#games/puzzle/demo.ts';
import { game, type PuzzleRules, type PuzzleState } from '#games/puzzle/game.ts';
import { MOST_BOARDS } from '#games/puzzle/search.ts';
import { isResting } from '#games/puzzle/state.ts';
import { groups } from './vectors.ts';

const opened = (seed: number): PuzzleState => game.start(seededRandom(seed), game.rules);
const on = (board: number[]): PuzzleState => ({ ...opened(1), board });
const tapOn = (row: number, col: number): GameEvent => ({
  type: 'tap',
  x: 76 + col * 114,
  y: 76 + row * 114,
});

function settle(state: PuzzleState, rules = game.rules): PuzzleState {
  for (let count = 0; count < 3000 && !isResting(state); count++) {
    state = game.update(state, { type: 'tick' }, rules);
  }
  expect(isResting(state)).toBe(true);
  return state;
}

const anyEvents = fc.array(
  fc.oneof(
    fc.constant<GameEvent>({ type: 'tick' }),
    fc.constantFrom(...game.manual.keys).map((key): GameEvent => ({ type: 'press', key })),
    fc.tuple(fc.integer({ min: -1, max: 3 }), fc.nat(3)).map(([row, col]) => tapOn(row, col)),
  ),
  { minLength: 30, maxLength: 60 },
);

describe('moving', () => {
  test.each(groups.moves.cases)('$input.keys on $input.board', ({ input, expected }) => {
    const keys = input.keys.map((key) => ARROW_KEYS[key as Direction] ?? ' ');
    const { board, moves, phase } = replay(game, on(input.board), presses(...keys));
    expect({ board, moves, solved: game.rules.isSolved(board) }).toEqual(expected);
    expect(phase === 'won').toBe(expected.solved && moves > 0);
  });

  test('a tap pushes one or two tiles that are in line with the gap, and no others', () => {
    const start = on([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect(replay(game, start, [tapOn(1, 0)]).board).toEqual([3, 1, 2, 0, 4, 5, 6, 7, 8]);
    const pushed = replay(game, start, [tapOn(0, 2)]);
    expect(pushed).toMatchObject({ board: [1, 2, 0, 3, 4, 5, 6, 7, 8], moves: 2 });
    expect(replay(game, start, [tapOn(1, 1), tapOn(0, 0), tapOn(-1, 0)])).toEqual(start);
  });

  test('no play loses a tile or spoils the board, and a replay ends the same way', async () => {
    const property = fc.property(fc.integer(), anyEvents, (seed, events) => {
      const end = replay(game, opened(seed), events);
      expect([...end.board].sort()).toEqual([...GOAL].sort());
      expect(game.rules.isSolvable(end.board)).toBe(true);
      const stored = events.reduce(
        (state, event) => JSON.parse(JSON.stringify(game.update(state, event, game.rules))),
        opened(seed),
      );
      expect(stored).toEqual(end);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('starting and ending', () => {
  test('every deal can be solved', () => {
    for (let seed = 0; seed < 2000; seed++) {
      expect(game.rules.isSolvable(opened(seed).board)).toBe(true);
    }
  });

  test('a win sets the best score, which the next deal keeps', () => {
    const won = replay(game, on([1, 2, 3, 4, 5, 6, 0, 7, 8]), [tapOn(2, 2), tapOn(2, 2)]);
    expect(won).toMatchObject({ phase: 'won', best: 2 });
    expect(game.remember!(won)).toBe('2');
    const next = replay(game, settle(won), [tapOn(1, 1)]);
    expect(next).toMatchObject({ phase: 'playing', moves: 0, best: 2 });
  });

  test('Quit stops the tiles until Start', () => {
    const quit = replay(game, opened(1), presses('q', 'ArrowUp', 'ArrowDown', 'h'));
    expect(quit).toMatchObject({ phase: 'quit', moves: 0, helper: null });
    expect(replay(game, quit, presses('Enter')).phase).toBe('playing');
  });

  test('a remembered best comes back, and a damaged one is ignored', () => {
    const best = (memory: string) => replay(game, opened(1), [{ type: 'recall', memory }]).best;
    expect(best('42')).toBe(42);
    for (const damaged of ['', '0', '-3', '1e999', '{"a":', '4.5'])
      expect(best(damaged)).toBeNull();
  });
});

describe('the solver', () => {
  test.each(groups.optimal.cases.filter(({ expected }) => expected !== 0))(
    '$input.board takes $expected',
    ({ input, expected }) => {
      const end = settle(replay(game, on(input.board), presses('s')));
      if (expected === null) expect(end.helper?.search.status).toBe('gave-up');
      else expect(end).toMatchObject({ phase: 'won', moves: expected, best: null });
      expect(JSON.stringify(end).length).toBeLessThan(3000);
    },
  );

  test('a board that needs a very long search stays inside the limit', () => {
    const { helper } = settle(replay(game, on([5, 0, 3, 8, 6, 2, 7, 4, 1]), presses('h')));
    expect(helper?.plan).toHaveLength(29);
    expect(helper?.search.looked).toBeLessThan(MOST_BOARDS / 2);
  });

  test('following the hints wins in the fewest moves', () => {
    let state = on([1, 0, 8, 4, 6, 5, 7, 3, 2]);
    for (let count = 0; count < 15; count++) {
      state = settle(replay(game, state, presses('h')));
      state = replay(game, state, presses(ARROW_KEYS[state.helper!.plan[0]]));
    }
    expect(state.phase).toBe('won');
  });

  test('it stops when asked, and when the player moves', () => {
    const solving = replay(game, on([4, 1, 8, 7, 0, 5, 3, 6, 2]), presses('s'));
    for (const key of ['s', 'ArrowUp']) {
      expect(replay(game, solving, presses(key)).helper).toBeNull();
    }
  });

  test('the demo wins deal after deal', () => {
    let state = opened(5);
    const wins = new Set<number>();
    for (let count = 0; count < 2500; count++) {
      state = replay(game, state, [...demo.bot(state), ...ticks(1)]);
      if (state.phase === 'won') wins.add(state.round);
    }
    expect([...wins].slice(0, 3)).toEqual([0, 1, 2]);
  });
});

test.each<Partial<PuzzleRules>>([
  { cellOf: () => ({ row: 1e308, col: -1e308 }) },
  { between: () => 1e308 },
  { shuffle: () => [] },
  { shuffle: () => new Array(1000).fill(-0.5) },
  { slide: () => [] },
  { slide: (board) => [board[0] + 1, ...new Array(99).fill(1)] },
  { slide: (board) => board.map((tile) => tile + 1) },
  { isSolvable: () => false },
  { isSolved: () => true },
  { distanceToGoal: () => -1e308 },
  { distanceToGoal: (board) => board[0] * 1e300 },
])('the game survives a wrong rule: %o', (wrong) => {
  const rules = { ...game.rules, ...wrong };
  let state = game.start(seededRandom(1), rules);
  for (const key of ['ArrowUp', 'ArrowDown', 'h', 'n', 's']) {
    state = replay(game, state, [tapOn(1, 1), ...presses(key), ...ticks(3)], rules);
    const numbers = JSON.stringify(game.view(state, rules).shapes);
    expect(numbers).not.toContain('null');
    expect(JSON.stringify(state).length).toBeLessThan(5000);
    state = settle(state, rules);
  }
});
