import {
  background,
  randomInt,
  rect,
  setInterval,
  stage,
  text,
  tune,
} from '#kit/take-away/kit.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { fall } from '#games/blocks/rules/fall.ts';
import { clearRows } from '#games/blocks/rules/clear-rows.ts';
import { score } from '#games/blocks/rules/score.ts';
import { lock } from '#games/blocks/rules/lock.ts';
import { isGameOver } from '#games/blocks/rules/is-game-over.ts';

// en: Settings. Change one, and press Run.
// zh: 各项设置。改一改，再点“运行”。
// #region settings
export const TITLE = 'Falling Blocks'; // zh: '俄罗斯方块'
export const ROWS = 16;
export const COLS = 11;
export const CELL = 22;
export const FALL_MS = 500;
// #endregion
export const WELL_COLOUR = 'midnightblue';
export const BLOCK_COLOUR = 'lightsteelblue';
export const PIECE_COLOUR = 'orange';
export const TUNE = 'G4 E4 C4';
// en: Each piece is a square grid, row by row.
// zh: 每种方块是一个正方形的二维数组，一行接一行。
// prettier-ignore
export const PIECES: Grid[] = [
  [[1, 1], [1, 1]],
  [[1, 1, 0], [0, 1, 0], [0, 1, 0]],
  [[0, 1, 1], [0, 1, 0], [0, 1, 0]],
  [[0, 1, 0], [1, 1, 1], [0, 0, 0]],
  [[0, 1, 1], [1, 1, 0], [0, 0, 0]],
  [[1, 1, 0], [0, 1, 1], [0, 0, 0]],
  [[0,0,0,0], [1,1,1,1], [0,0,0,0], [0,0,0,0]],
];

export let well: Grid = [];
export let piece: Grid = [];
export let nextPiece: Grid = [];
export let at: Cell = { row: 0, col: 0 };
export let points = 0;
export let isOver = false;

export function newGame(): void {
  well = emptyGrid(ROWS, COLS);
  points = 0;
  isOver = false;
  nextPiece = anyPiece();
  bringNext();
}

export function anyPiece(): Grid {
  return PIECES[randomInt(0, PIECES.length - 1)];
}

export function bringNext(): void {
  piece = nextPiece;
  nextPiece = anyPiece();
  at = { row: 0, col: Math.floor(COLS / 2) - 1 };
  if (!canMove(well, piece, at)) isOver = true;
}

export function startTimer(): void {
  setInterval(onTimer, FALL_MS);
}

export function onTimer(): void {
  if (isOver) return;
  const row = at.row;
  at = fall(well, piece, at);
  if (at.row === row) land();
}

export function land(): void {
  // #region land
  well = lock(well, piece, at);
  const result = clearRows(well);
  well = result.well;
  points += score(result.cleared);
  if (isGameOver(piece, at)) isOver = true;
  else bringNext();
  if (isOver) tune(TUNE);
  // #endregion
}

export function onKey(key: string): void {
  if (key === 'Enter') newGame();
  if (isOver) return;
  if (key === 'ArrowLeft') tryMove(piece, 0, -1);
  if (key === 'ArrowRight') tryMove(piece, 0, 1);
  if (key === 'ArrowDown') tryMove(piece, 1, 0);
  if (key === 'ArrowUp') tryMove(turned(), 0, 0);
}

export function turned(): Grid {
  return rotate(copyGrid(piece));
}

// en: Test first, then move.
// zh: 先试探，再移动。
export function tryMove(
  shape: Grid,
  down: number,
  by: number,
): void {
  // #region try
  const row = at.row + down;
  const to = { row: row, col: at.col + by };
  if (canMove(well, shape, to)) {
    piece = shape;
    at = to;
  }
  // #endregion
}

export function draw(): void {
  background('ivory');
  rect(0, 0, COLS * CELL, ROWS * CELL, WELL_COLOUR);
  drawWell();
  if (!isOver) drawPiece(piece, at);
  drawPiece(nextPiece, { row: 3, col: COLS + 1 });
  const x = (COLS + 1) * CELL;
  text(TITLE, x, 16, 'black', 16);
  text('Score ' + points, x, 180); // zh: '得分 '
  if (isOver) text('Game over', x, 220, 'red'); // zh: '游戏结束'
  text('Enter: new game', x, 320, 'black', 14); // zh: '回车键：重新开始'
}

export function drawWell(): void {
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      if (well[row][col] === 1) {
        drawCell(row, col, BLOCK_COLOUR);
      }
    }
  }
}

export function drawPiece(
  shape: Grid,
  corner: Cell,
): void {
  for (const cell of filledCells(shape)) {
    const row = corner.row + cell.row;
    drawCell(row, corner.col + cell.col, PIECE_COLOUR);
  }
}

export function drawCell(
  row: number,
  col: number,
  ink: string,
): void {
  rect(col * CELL, row * CELL, CELL - 1, CELL - 1, ink);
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

stage((COLS + 7) * CELL, ROWS * CELL);
newGame();
startTimer();
