import { seen, type Check } from '#authoring/program.ts';
import { USUAL, colourOfCell } from '../../snakes.ts';
import { cellsOf, emptyGrid } from '#games/engine/grid.ts';

export const checks: Check[] = [
  {
    about: { en: 'Every cell is drawn in its colour', zh: '每个格子都按自己的颜色画出来' },
    play(start) {
      const game = start(USUAL);
      const grid = emptyGrid(17, 27);
      for (let at = 0; at < 17; at++) grid[16 - at][Math.min(26, 11 + at)] = at + 1;
      game.assign('game', { grid, direction: 'right' });
      game.assign('apple', { row: -9, col: -9 });
      game.wait(1);
      const empty = colourOfCell(game, { row: 1, col: 1 });
      const colours = new Map<string, number>();
      if (game.shapes('rect').length === 0)
        return seen('empty', 'No cells are drawn.', '一个格子也没有画。');
      for (const cell of cellsOf(grid)) {
        const [colour, name] = [
          colourOfCell(game, cell),
          `\`game.grid[${cell.row}][${cell.col}]\``,
        ];
        if ((cell.value === 0) !== (colour === empty))
          return seen(
            'wrong-cell',
            `${name} is ${cell.value}, and that place on the stage does not show it.`,
            `${name} 是 ${cell.value}，可是舞台上这个位置画得不对。`,
          );
        if ((colours.get(colour) ?? cell.value) !== cell.value)
          return seen(
            'one-colour',
            'Two segments have the same colour. `colourOf` gives each number its own.',
            '有两节蛇身颜色相同。`colourOf` 会给每个数不同的颜色。',
          );
        colours.set(colour, cell.value);
      }
      return undefined;
    },
  },
];
