import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `function outcome(grid, next, food) {
      const value = grid[next.row][next.col];
      if (next.row === food.row && next.col === food.col) return 'eat';
      return value > 0 && value < Math.max(...grid.flat()) ? 'crash' : 'move';
    }`,
    `const outcome = (grid: Grid, next: Cell, food: Cell) => {
      const tail = findTail(grid);
      grid[tail.row][tail.col] = 0;
      if (grid[next.row][next.col]) return 'crash';
      return sameCell(food, next) ? 'eat' : 'move';
    };`,
  ],
  wrong: [
    {
      mistake: 'apple-missed',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (next === food) return 'eat';
        return value === 0 || sameCell(next, findTail(grid)) ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'eats-from-afar',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (next.row === food.row || next.col === food.col) return 'eat';
        return value === 0 || sameCell(next, findTail(grid)) ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'tail-crashes',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (sameCell(next, food)) return 'eat';
        return value === 0 ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'never-crashes',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (sameCell(next, food)) return 'eat';
        return 'move';
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(90)],
};
