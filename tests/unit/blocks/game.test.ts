import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestKeys } from '#games/blocks/bot.ts';
import { demo } from '#games/blocks/demo.ts';
import {
  blocksGame,
  game,
  type BlocksGame,
  type BlocksRules,
  type BlocksState,
} from '#games/blocks/game.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { levelOf } from '#games/blocks/state.ts';
import { presses, replay, ticks, type GameEvent } from '#games/engine/game.ts';
import { emptyGrid } from '#games/engine/grid.ts';
import { pick, seededRandom } from '#games/engine/random.ts';
import { atOf, vectors, wellOf, type Clearing, type Position } from './vectors.ts';

const { stick, square, bar, tee } = PIECES;

function played(variant: BlocksGame, events: GameEvent[], seed = 1): BlocksState {
  return replay(variant, variant.start(seededRandom(seed), variant.rules), events);
}

function gameAt(input: Position): BlocksGame {
  const opening = [{ ...stick, grid: input.piece }];
  return blocksGame({ opening, well: input.rows.join('/'), at: atOf(input) });
}

const key = fc.constantFrom(...game.manual.keys);
const anyPlay = fc
  .array(
    fc.oneof(
      key.map((name) => presses(name)),
      key.map((name): GameEvent[] => [{ type: 'press', key: name }]),
      fc.nat(25).map(ticks),
    ),
    { minLength: 40, maxLength: 120 },
  )
  .map((runs) => runs.flat());

describe('playing', () => {
  test('nothing falls until the title screen is left', () => {
    expect(played(game, ticks(100)).at.row).toBe(0);
    expect(played(game, [...presses('Enter'), ...ticks(100)]).at.row).toBe(2);
  });

  test('a held key moves once, waits, then repeats up to the wall', () => {
    const variant = blocksGame({ opening: [stick] });
    const hold: GameEvent = { type: 'press', key: 'ArrowLeft' };
    expect(played(variant, [hold, ...ticks(10)]).at.col).toBe(3);
    expect(played(variant, [hold, ...ticks(40)]).at.col).toBe(0);
    expect(played(variant, [...presses('ArrowLeft'), ...ticks(40)]).at.col).toBe(3);
  });

  test('the down key falls faster, and Space locks at once', () => {
    const variant = blocksGame({ opening: [stick] });
    expect(played(variant, [{ type: 'press', key: 'ArrowDown' }, ...ticks(15)]).at.row).toBe(6);
    expect(played(variant, presses(' ')).well[15][5]).toBe(1);
  });

  test('a turn is nudged off a wall, and refused where nothing fits', () => {
    const turnAt = (changes: Parameters<typeof blocksGame>[0]): BlocksState =>
      played(blocksGame(changes), presses('ArrowUp'));
    expect(turnAt({ opening: [stick], at: { row: 5, col: 9 } }).at).toEqual({ row: 5, col: 8 });
    expect(turnAt({ opening: [tee], at: { row: 14, col: 4 } }).piece).toEqual(tee);
    const upright = { ...bar, grid: game.rules.rotate(bar.grid) };
    expect(turnAt({ opening: [upright], at: { row: 5, col: 9 } }).at.col).toBe(7);
  });

  test.each(vectors<Position, Clearing>('lateClear'))(
    'rows go as the piece locks %#',
    ({ input, correct }) => {
      const state = played(gameAt(input), presses(' '));
      expect([state.well, state.score]).toEqual([wellOf(correct), correct.score]);
    },
  );

  test('blocks keep their colours when the row under them goes', () => {
    const state = played(blocksGame({ opening: [square], well: '####..#####' }), presses(' '));
    const alone = played(blocksGame({ opening: [square] }), presses(' '));
    expect(state.paint[15]).toEqual(alone.paint[15]);
  });

  test('a piece with no room to appear ends the game', () => {
    const well = new Array(14).fill('.....#.....').join('/');
    const variant = blocksGame({ opening: [square, stick], at: { row: 0, col: 0 }, well });
    expect(played(variant, presses(' ')).phase).toBe('lost');
  });

  test('every bag holds each of the seven pieces', () => {
    const state = played(game, []);
    expect(new Set([state.piece, ...state.queue])).toEqual(new Set(Object.values(PIECES)));
  });

  test('a game played to its end keeps its best score for the next', () => {
    let state = played(game, presses('Enter'));
    while (state.locked < 60) state = replay(game, state, presses(...bestKeys(state)));
    expect(levelOf(state)).toBeGreaterThan(2);
    state = replay(game, state, ticks(6000));
    expect(game.view(state, game.rules).status).toMatchObject({ phase: 'lost', resting: true });
    expect(game.remember!(state)).toBe(String(state.score));
    const again = replay(game, state, presses('Enter'));
    expect(again).toMatchObject({ phase: 'playing', score: 0, best: state.score });
  });

  test.each([
    ['120', 120],
    ['', 0],
    ['-5', 0],
    ['1e999', 0],
    ['{"best"', 0],
  ])('recalls %j as a best score of %d', (memory, best) =>
    expect(played(game, [{ type: 'recall', memory }]).best).toBe(best),
  );

  test('the demo plays five minutes without losing', () => {
    let state = played(demo.game, []);
    for (let tick = 0; tick < 18_000; tick++) {
      state = replay(demo.game, state, [...demo.bot(state), ...ticks(1)]);
    }
    expect(state.locked).toBeGreaterThan(250);
    expect(state.best).toBe(0);
  });
});

describe('any play', () => {
  const nearlyFull = blocksGame({ well: '####...####/####...####', pieces: [stick, tee, square] });

  test('never overlaps or loses a block', async () => {
    const property = fc.property(fc.nat(), anyPlay, (seed, events) => {
      let state = played(nearlyFull, [], seed);
      for (const event of events) {
        state = nearlyFull.update(state, event, game.rules);
        const blocks = state.well.flat().filter(Boolean).length;
        expect(blocks).toBe(16 + 4 * state.locked - 11 * state.rows);
        if (state.phase === 'lost') continue;
        expect(game.rules.canMove(state.well, state.piece.grid, state.at)).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('replays to the same state, even by way of JSON', async () => {
    const property = fc.property(fc.nat(), anyPlay, (seed, events) => {
      const saved = JSON.parse(JSON.stringify(played(game, events.slice(0, 100), seed)));
      const resumed = replay(game, saved, events.slice(100));
      expect(JSON.stringify(resumed)).toBe(JSON.stringify(played(game, events, seed)));
    });
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });

  const far = Number.MAX_VALUE;
  const wrongRules: Partial<BlocksRules>[] = [
    { rotate: () => [[0]] },
    { rotate: () => [[7, -1, 0.5]] },
    { rotate: () => emptyGrid(64, 64) },
    { filledCells: () => [{ row: far, col: -far }] },
    { bounds: () => ({ top: far, left: -far, bottom: far, right: -far }) },
    { canMove: () => true },
    { canMove: () => false },
    { fall: (_well, _piece, at) => ({ row: at.row - 1, col: at.col + 1 }) },
    { fall: () => ({ row: far, col: far }) },
    { clearRows: () => ({ well: [[1]], cleared: far }) },
    { score: () => far },
    { lock: () => emptyGrid(64, 3) },
    { isGameOver: () => false },
  ];
  test.each(wrongRules)('survives wrong rule %#', (wrong) => {
    const rules = { ...game.rules, ...wrong };
    let state = nearlyFull.start(seededRandom(1), rules);
    const random = seededRandom(3);
    const runs = Array.from({ length: 60 }, () => [
      ...presses(pick(random, game.manual.keys)),
      ...ticks(20),
    ]);
    for (const event of runs.flat()) {
      state = nearlyFull.update(state, event, rules);
      if (event.type === 'tick' && state.timer % 10 !== 0) continue;
      // JSON writes NaN and Infinity as null.
      expect(JSON.stringify(nearlyFull.view(state, rules))).not.toMatch(/null|NaN/);
      expect(JSON.stringify(state).length).toBeLessThan(3000);
    }
  });
});
