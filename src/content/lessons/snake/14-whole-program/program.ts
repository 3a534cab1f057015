import {
  background,
  circle,
  randomInt,
  rect,
  setInterval,
  stage,
  text,
  tune,
} from '#kit/take-away/kit.ts';
import type {
  Cell,
  Direction,
  Grid,
} from '#games/engine/types.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { wrap } from '#games/snake/rules/wrap.ts';
import { frame } from '#games/snake/rules/frame.ts';
import { outcome } from '#games/snake/rules/outcome.ts';

// en: Settings. Change one, and press Run.
// zh: 各项设置。改一改，再点“运行”。
// #region settings
export const TITLE = 'Snake'; // zh: '贪吃蛇'
export const ROWS = 17;
export const COLS = 27;
export const CELL = 18;
export const STEP_MS = 100;
// #endregion
export const EMPTY_COLOUR = '#333';
export const APPLE_COLOUR = 'lime';
export const TUNE = 'G4 E4 C4';

export let game: SnakeGame = {
  grid: [],
  direction: 'right',
};
export let apple: Cell = { row: 0, col: 0 };
// en: The key pressed since the last step, if any.
// zh: 上一步之后按下的键，没按就是空字符串。
export let lastKey = '';
export let isOver = false;

export function newGame(): void {
  const grid = startup(ROWS, COLS);
  game = { grid: grid, direction: 'right' };
  apple = freeCell(grid);
  isOver = false;
}

export function onKey(key: string): void {
  if (key === 'Enter') newGame();
  else lastKey = key;
}

// #region step
export function step(): void {
  if (!isOver) game = frame(game, lastKey);
  lastKey = '';
}
// #endregion

export function updateWithInput(
  now: SnakeGame,
  key: string,
): SnakeGame {
  const way = steer(key, now.direction);
  return { grid: now.grid, direction: way };
}

export function updateWithoutInput(
  now: SnakeGame,
): SnakeGame {
  const grid = moveSnake(now.grid, now.direction);
  return { grid: grid, direction: now.direction };
}

export function moveSnake(
  grid: Grid,
  way: Direction,
): Grid {
  const ahead = nextHead(findHead(grid), way);
  const next = wrap(ahead, ROWS, COLS);
  const result = outcome(grid, next, apple);
  if (result === 'crash') {
    isOver = true;
    tune(TUNE);
    return grid;
  }
  // #region eat
  const tail = findTail(grid);
  const length = grid[tail.row][tail.col];
  const moved = crawl(grid, next);
  if (result === 'eat') {
    // en: Putting the tail back makes it grow.
    // zh: 把蛇尾补回去，蛇就长了一节。
    moved[tail.row][tail.col] = length + 1;
    isOver = length + 1 === ROWS * COLS;
    if (!isOver) apple = freeCell(moved);
  }
  // #endregion
  return moved;
}

export function freeCell(grid: Grid): Cell {
  let row = randomInt(0, ROWS - 1);
  let col = randomInt(0, COLS - 1);
  while (grid[row][col] !== 0) {
    row = randomInt(0, ROWS - 1);
    col = randomInt(0, COLS - 1);
  }
  return { row: row, col: col };
}

export function draw(): void {
  background('black');
  show();
  drawApple(apple);
  const tail = findTail(game.grid);
  const length = game.grid[tail.row][tail.col];
  const y = ROWS * CELL + 8;
  text(TITLE + '  ' + length, 8, y, 'white');
  if (isOver) text('Press Enter', 200, y, 'gold'); // zh: '按回车键再来'
}

export function show(): void {
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      drawCell(row, col, colourOf(game.grid[row][col]));
    }
  }
}

export function colourOf(value: number): string {
  if (value === 0) return EMPTY_COLOUR;
  return 'hsl(' + hueOf(value) + ', 100%, 55%)';
}

export function drawCell(
  row: number,
  col: number,
  ink: string,
): void {
  rect(col * CELL, row * CELL, CELL - 1, CELL - 1, ink);
}

export function drawApple(cell: Cell): void {
  const x = (cell.col + 0.5) * CELL;
  const y = (cell.row + 0.5) * CELL;
  circle(x, y, CELL / 2, APPLE_COLOUR);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function emptyGrid(
  rows: number,
  cols: number,
): Grid {
  const grid: Grid = [];
  for (let row = 0; row < rows; row++) {
    grid.push([]);
    for (let col = 0; col < cols; col++)
      grid[row].push(0);
  }
  return grid;
}

export function copyGrid(grid: Grid): Grid {
  const copy: Grid = [];
  for (const row of grid) copy.push([...row]);
  return copy;
}

// en: From here on: the functions from the lessons.
// zh: 从这里往下，是前面各课的函数。
// #taught

stage(COLS * CELL, ROWS * CELL + 36);
newGame();
setInterval(step, STEP_MS);
