import { presses, replay, ticks, type GameEvent } from '#games/engine/game.ts';
import { emptyGrid } from '#games/engine/grid.ts';
import { seededRandom } from '#games/engine/random.ts';
import { laySnake, segmentsOf } from '#games/snake/body.ts';
import { demo } from '#games/snake/demo.ts';
import { game, type SnakeRules, type SnakeState } from '#games/snake/game.ts';
import { STEERING_KEYS } from '#games/snake/keys.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { beatTicks, ENDING_TICKS } from '#games/snake/state.ts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const BEAT = beatTicks(0);
const opening = (seed = 1): SnakeState => game.start(seededRandom(seed), game.rules);
const crash = [...presses('w', 'a'), ...ticks(BEAT), ...presses('s'), ...ticks(2 * BEAT)];

const anyPlay = fc
  .array(fc.tuple(fc.constantFrom(...STEERING_KEYS, 'Enter'), fc.nat(30)), { maxLength: 40 })
  .map((moves) => moves.flatMap(([key, wait]) => [...presses(key), ...ticks(wait)]));

function withBot(state: SnakeState): SnakeState {
  return replay(game, state, [...demo.bot(state), ...ticks(1)]);
}

function expectWholeSnake({ snake, score, food }: SnakeState): void {
  const values = segmentsOf(snake.grid).map((segment) => segment.value);
  expect(values).toEqual(Array.from({ length: 5 + score }, (_, index) => index + 1));
  expect(snake.grid[food!.row][food!.col]).toBe(0);
}

test('the numbers always run from 1 to the length, and the apple is on a free cell', async () => {
  const property = fc.property(fc.integer(), anyPlay, (seed, events) => {
    let state: SnakeState = { ...opening(seed), food: { row: 8, col: 14 } };
    for (const event of events) {
      state = game.update(state, event, game.rules);
      if (state.clock === 0) expectWholeSnake(state);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test('a seed and its inputs replay to the same state, through JSON too', async () => {
  const property = fc.property(fc.integer(), anyPlay, anyPlay, (seed, first, second) => {
    const saved = JSON.stringify(replay(game, opening(seed), first));
    const whole = replay(game, opening(seed), [...first, ...second]);
    expect(replay(game, JSON.parse(saved), second)).toEqual(whole);
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
});

test('two quick turns both count, and a repeated key takes no place in the line', () => {
  const state = replay(game, opening(), [...presses('d', 'w', 'w', 'a'), ...ticks(2 * BEAT)]);
  expect(findHead(state.snake.grid)).toEqual({ row: 7, col: 12 });
  expect(state.phase).toBe('playing');
});

test('the snake waits for the first key, and speeds up every five apples', () => {
  expect(replay(game, opening(), ticks(100))).toEqual(opening());
  expect([0, 4, 5, 24, 25, 400].map(beatTicks)).toEqual([9, 9, 8, 5, 4, 4]);
});

test('a crash ends the game, and Enter or a tap starts again with the best score kept', () => {
  const lost = replay(game, { ...opening(), best: 9 }, [...crash, ...ticks(ENDING_TICKS)]);
  expect(game.view(lost, game.rules).status).toMatchObject({ phase: 'lost', resting: true });
  expect(replay(game, lost, presses('w'))).toEqual(lost);
  for (const again of [presses('Enter'), [{ type: 'tap', x: 5, y: 5 }] as GameEvent[]]) {
    expect(replay(game, lost, again)).toMatchObject({ phase: 'ready', score: 0, best: 9 });
  }
});

test('filling the grid wins', () => {
  const grid = laySnake(2, 2, { row: 0, col: 0 }, ['down', 'right']);
  const nearly: SnakeState = {
    ...opening(),
    snake: { grid, direction: 'up' },
    food: { row: 0, col: 1 },
  };
  const won = replay(game, nearly, [...presses('d'), ...ticks(BEAT + ENDING_TICKS)]);
  expect(won.snake.grid.flat()).toEqual([2, 1, 3, 4]);
  expect(game.view(won, game.rules).status.phase).toBe('won');
});

test('the best score is remembered, and damaged memory is ignored', () => {
  const recalled = (memory: string): number =>
    replay(game, opening(), [{ type: 'recall', memory }]).best;
  expect(recalled(game.remember!({ ...opening(), best: 12 }))).toBe(12);
  expect(['', '{', '-3', '1.5', '1e99', 'null'].map(recalled)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('the demo plays a long game to its end, then starts again', () => {
  let state = opening();
  for (let tick = 0; tick < 60_000 && state.phase !== 'lost'; tick++) {
    state = withBot(state);
    if (state.meal?.age === 0) expectWholeSnake(state);
  }
  expect(state.phase).toBe('lost');
  expect(state.score).toBeGreaterThan(50);
  for (let tick = 0; tick < ENDING_TICKS + 5; tick++) state = withBot(state);
  expect(state).toMatchObject({ phase: 'playing', score: 0 });
});

test.each<Partial<SnakeRules>>([
  { outcome: () => 'eat' },
  { outcome: () => 'move' },
  { hueOf: () => -1e300 },
  { startup: () => [[0]] },
  { startup: () => [[-2.5, 7]] },
  { frame: () => ({ grid: emptyGrid(1, 1), direction: 'up' }) },
  { frame: () => ({ grid: laySnake(64, 64, { row: 60, col: 60 }, []), direction: 'up' }) },
])('wrong rules are played without harm: %#', (wrong) => {
  const rules = { ...game.rules, ...wrong };
  let state = game.start(seededRandom(3), rules);
  for (const event of [...crash, ...ticks(60)]) {
    state = game.update(state, event, rules);
    expect(JSON.stringify(game.view(state, rules))).not.toMatch(/null|NaN/);
  }
});
