import { seen, type Check } from '#authoring/program.ts';
import { type Cell } from '#games/engine/types.ts';
import { USUAL, STEP_FRAMES, gridIn, applesIn } from '../../snakes.ts';
import { sameValue } from '#common/values.ts';
import { cellsOf, emptyGrid, sameCell } from '#games/engine/grid.ts';

const ONE_APPLE = seen(
  'one-apple',
  'The stage does not show two apples in different cells.',
  '舞台上还没有两个位置不同的苹果。',
);

const hasTwo = (apples: Cell[]): boolean => apples.length >= 2 && !sameCell(apples[0], apples[1]);

/** Lays a snake of three just left of an apple, and lets it take one step. */
const eats = (index: number, about: Check['about']): Check => ({
  about,
  play(start) {
    const game = start(USUAL);
    const apples = applesIn(game);
    if (!hasTwo(apples)) return ONE_APPLE;
    const { row, col } = apples[index];
    const grid = emptyGrid(17, 27);
    for (const segment of [1, 2, 3]) (grid[row] ?? [])[(col + 27 - segment) % 27] = segment;
    game.assign('game', { grid, direction: 'right' });
    game.wait(STEP_FRAMES + 1);
    const after = applesIn(game);
    if (cellsOf(gridIn(game)).filter(({ value }) => value > 0).length !== 4)
      return seen(
        'no-growth',
        'A snake of three reached this apple, and is not four long afterwards.',
        '三节长的蛇吃到了这个苹果，却没有变成四节。',
      );
    if (after.length === apples.length && !after.some((cell) => sameCell(cell, apples[index])))
      return undefined;
    return seen(
      'stays',
      'The snake grows, but the eaten apple does not move to a new cell.',
      '蛇变长了，可是被吃掉的苹果没有换到新的位置。',
    );
  },
});

export const checks: Check[] = [
  {
    about: { en: 'Two apples, placed by chance', zh: '两个苹果，位置随机' },
    play(start) {
      const [first, second] = [2, 1].map((seed) => applesIn(start({ ...USUAL, seed })));
      if (!hasTwo(second)) return ONE_APPLE;
      if (!first.some((cell, at) => sameValue(cell, second[at]))) return undefined;
      return seen(
        'same-place',
        'In two games, one apple began in the very same cell. `newGame` should choose a place for each.',
        '开了两局，有一个苹果的位置完全一样。`newGame` 应该给每个苹果都选个位置。',
      );
    },
  },
  eats(0, { en: 'Eating one of them', zh: '吃掉其中一个' }),
  eats(1, { en: 'Eating the other', zh: '吃掉另一个' }),
];
