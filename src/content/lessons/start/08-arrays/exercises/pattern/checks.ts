import { seen, type Check } from '#authoring/program.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { brickAt } from '../../../shared/brick-game.ts';

export const checks: Check[] = [
  {
    about: { en: 'The wall shows your pattern', zh: '墙上是你设计的图案' },
    play(start) {
      const game = start({ set: { ballX: 30, ballY: 300 } });
      const bricks = game.read('bricks');
      const isGrid =
        Array.isArray(bricks) &&
        bricks.every((row) => Array.isArray(row) && row.length === game.number('cols'));
      if (!isGrid)
        return seen(
          'ragged',
          'Every row of `bricks` needs as many numbers as `cols` says.',
          '`bricks` 每一行的元素个数都要等于 `cols`。',
        );
      const cells = cellsOf(bricks as Grid);
      const gaps = cells.filter(({ value }) => value === 0).length;
      if (gaps < 4 || gaps === cells.length)
        return seen(
          'no-pattern',
          `The wall needs some bricks, and four gaps or more. It has ${gaps} of ${cells.length} left out.`,
          `墙上要有砖，也要至少空出四块。现在 ${cells.length} 块里空了 ${gaps} 块。`,
        );
      if (cells.every(({ row, col, value }) => (value !== 0) === !!brickAt(game, row, col)))
        return undefined;
      return seen(
        'not-drawn',
        'The wall on the stage is not the one in `bricks`. Does `rows` match it?',
        '舞台上的墙和 `bricks` 对不上。`rows` 和它的行数一致吗？',
      );
    },
  },
];
