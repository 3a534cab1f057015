import { seededRandom } from '#games/engine/random.ts';
import { beat } from '#games/snake/beat.ts';
import { laySnake } from '#games/snake/body.ts';
import { colourOf } from '#games/snake/draw-snake.ts';
import { game, type SnakeState } from '#games/snake/game.ts';
import { KEY_FOR } from '#games/snake/keys.ts';
import { frame } from '#games/snake/rules/frame.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { outcome } from '#games/snake/rules/outcome.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import { describe, expect, test } from 'vitest';
import { directionsOf, gridOf, groups, listed } from './vectors.ts';

function channelsOf(colour: string): number[] {
  const [hue, saturation, lightness] = colour.match(/\d+/g)!.map(Number);
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  return [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    return 2.55 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  });
}

describe('the vectors', () => {
  test('the opening position', () => {
    const { rows, cols, cells, dir } = groups.start.cases[0].expected;
    expect(startup(rows, cols)).toEqual(gridOf(cells));
    const { snake } = game.start(seededRandom(1), game.rules);
    expect(snake).toEqual({ grid: gridOf(cells), direction: dir });
  });

  test.each([...groups.steps.cases, ...groups.wraps.cases])('moves $input.dirs', (vector) => {
    let grid = gridOf(vector.input.cells);
    for (const direction of directionsOf(vector.input)) {
      grid = updateWithoutInput({ grid, direction }).grid;
    }
    expect(listed(grid)).toEqual(vector.expected);
  });

  test.each(groups.colour.cases.slice(1))('colours $input.value', ({ input, expected }) => {
    channelsOf(colourOf(hueOf(input.value))).forEach((channel, index) => {
      expect(Math.abs(channel - expected[index])).toBeLessThanOrEqual(1);
    });
  });

  const defects = [...groups.tailChase.cases, ...groups.reverse.cases, ...groups.selfCross.cases];
  test.each(defects)('plays $input.dirs without the article’s faults', ({ input, correct }) => {
    let state: SnakeState = {
      ...game.start(seededRandom(1), game.rules),
      phase: 'playing',
      snake: { grid: gridOf(input.cells), direction: 'right' },
      food: { row: 0, col: 0 },
    };
    for (const direction of directionsOf(input)) {
      if (state.phase !== 'playing') break;
      state = beat({ ...state, turns: [KEY_FOR[direction]] }, game.rules);
    }
    expect({ cells: listed(state.snake.grid), dead: state.phase === 'lost' }).toEqual(correct);
  });
});

test('outcome tells an apple, a free cell, the tail and the body apart', () => {
  const grid = laySnake(4, 4, { row: 1, col: 1 }, ['up', 'right', 'down']);
  const food = { row: 2, col: 1 };
  expect(outcome(grid, food, food)).toBe('eat');
  expect(outcome(grid, { row: 1, col: 0 }, food)).toBe('move');
  expect(outcome(grid, { row: 1, col: 2 }, food)).toBe('move');
  expect(outcome(grid, { row: 0, col: 1 }, food)).toBe('crash');
});

test('a frame turns before it moves, and leaves its argument alone', () => {
  const before = { grid: startup(17, 27), direction: 'right' as const };
  const after = frame(before, 'w');
  expect([after.direction, after.grid[7][13]]).toEqual(['up', 1]);
  expect(before).toEqual({ grid: startup(17, 27), direction: 'right' });
});
