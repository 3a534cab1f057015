import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { cellsOf } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { anySnake } from '../shared/any-snake.ts';
import { cellsAround, freeSteps } from '../shared/samples.ts';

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
    {
      mistake: 'apple-ahead',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (next === food) return 'eat';
        return value === 0 ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'tail-ahead',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (sameCell(next, food)) return 'eat';
        return value === 0 || value === 6 ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'body-ahead',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (sameCell(next, food)) return 'eat';
        return value === 0 || next.col === findTail(grid).col ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'nothing-ahead',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (sameCell(next, food)) return 'eat';
        return sameCell(next, findTail(grid)) ? 'move' : 'crash';
      }`,
    },
    {
      mistake: 'apple-elsewhere',
      code: `function outcome(grid, next, food) {
        const value = grid[next.row][next.col];
        if (next.row + next.col === food.row + food.col) return 'eat';
        return value === 0 || sameCell(next, findTail(grid)) ? 'move' : 'crash';
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(90)],
  anyInput(random) {
    const grid = anySnake(random);
    const free = cellsOf(grid).filter(({ value }) => value === 0);
    const { row, col } = pick(random, pick(random, [free, freeSteps(grid)]));
    // On a grid of one row or column, the head is its own neighbour.
    const steps = cellsAround(grid, findHead(grid)).filter(
      (cell) => grid[cell.row][cell.col] !== 1,
    );
    return [grid, pick(random, steps), { row, col }];
  },
};
