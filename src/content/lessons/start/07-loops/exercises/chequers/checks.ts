import { seen, type Check } from '#authoring/program.ts';
import { cellsOf } from '#games/engine/grid.ts';
import { brickAt, FULL_WALL } from '../../../shared/brick-game.ts';

export const checks: Check[] = [
  {
    about: { en: 'Neighbours differ in colour', zh: '相邻的砖颜色不同' },
    play(start) {
      const game = start({ set: { rows: 4, cols: 8 } });
      const colourOf = (row: number, col: number): string =>
        game.colourAt(col * 60 + 30, 50 + row * 20);
      const cells = cellsOf(FULL_WALL);
      if (cells.some(({ row, col }) => !brickAt(game, row, col)))
        return seen(
          'missing',
          'The wall should still have all of its bricks.',
          '墙上的砖一块都不能少。',
        );
      if (cells.some(({ row, col }) => col > 0 && colourOf(row, col) === colourOf(row, col - 1)))
        return seen(
          'beside',
          'Two bricks side by side have the same colour.',
          '有两块左右相邻的砖颜色相同。',
        );
      if (cells.some(({ row, col }) => row > 0 && colourOf(row, col) === colourOf(row - 1, col)))
        return seen(
          'below',
          'A brick has the same colour as the one below it.',
          '有两块上下相邻的砖颜色相同。',
        );
      return undefined;
    },
  },
];
