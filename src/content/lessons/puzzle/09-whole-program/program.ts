import {
  background,
  rect,
  text,
  tune,
} from '#kit/take-away/kit.ts';
import type {
  Cell,
  Direction,
} from '#games/engine/types.ts';
import { directionForKey } from '#games/puzzle/rules/direction-for-key.ts';
import { cellOf } from '#games/puzzle/rules/cell-of.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { isSolved } from '#games/puzzle/rules/is-solved.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { between } from '#games/puzzle/rules/between.ts';
import { distanceToGoal } from '#games/puzzle/rules/distance-to-goal.ts';

// en: Settings. Change one, and press Run.
// zh: 各项设置。改一改，再点“运行”。
// #region settings
export const TITLE = 'Sliding Puzzle'; // zh: '数字拼图'
export const SIZE = 3;
export const SPEED = 0.15;
export const TILE_COLOUR = 'orange';
export const BOARD_COLOUR = 'saddlebrown';
export const TUNE = 'C5 E5 G5 C6';
// #endregion

export const TILE = 360 / SIZE;
export let board: number[] = [];
// en: The board as it was before the last key.
// zh: 上一次按键之前的棋盘。
export let before: number[] = [];
// en: How far the moving tile has come, from 0 to 1.
// zh: 方块滑到了哪里：0 是起点，1 是终点。
export let progress = 1;
export let moves = 0;

export function initialize(): void {
  board = [];
  for (let i = 0; i < SIZE * SIZE; i++) board.push(i);
  // #region deal
  board = shuffle(board, Math.random);
  while (!isSolvable(board) || isSolved(board)) {
    board = shuffle(board, Math.random);
  }
  // #endregion
  before = [...board];
  moves = 0;
}

export function onKey(key: string): void {
  if (key === 'Enter') initialize();
  const direction = directionForKey(key);
  if (direction !== null) move(direction);
}

// #region move
export function move(direction: Direction): void {
  if (isSolved(board)) return;
  before = [...board];
  board = slide(board, direction);
  progress = 0;
  countMove();
  if (isSolved(board)) tune(TUNE);
}
// #endregion

export function countMove(): void {
  if (board.indexOf(0) !== before.indexOf(0)) {
    moves += 1;
  }
}

export function update(): void {
  progress += SPEED;
  if (progress > 1) progress = 1;
}

export function draw(): void {
  background(BOARD_COLOUR);
  drawBoard();
  drawLabels();
}

export function drawBoard(): void {
  for (let i = 0; i < board.length; i++) {
    if (board[i] !== 0) drawTile(board[i], cellOf(i));
  }
}

// en: Draws a tile on its way to a cell.
// zh: 画一个正滑向某个格子的方块。
export function drawTile(tile: number, to: Cell): void {
  const from = cellOf(before.indexOf(tile));
  const x = between(from.col, to.col, progress) * TILE;
  const y = between(from.row, to.row, progress) * TILE;
  rect(x + 3, y + 3, TILE - 6, TILE - 6, TILE_COLOUR);
  const size = TILE / 3;
  const middle = x + TILE / 2;
  text(tile, middle, y + size, 'black', size, 'center');
}

export function drawLabels(): void {
  rect(360, 0, 120, 360, 'ivory');
  text(TITLE, 368, 16, 'black', 16);
  text('Moves ' + moves, 368, 70); // zh: '步数 '
  const distance = distanceToGoal(board);
  text('To go ' + distance, 368, 105); // zh: '距离 '
  if (isSolved(board)) {
    text('Solved!', 368, 170, 'green', 28); // zh: '拼好了！'
  }
  text('Enter: new deal', 368, 330, 'black', 14); // zh: '回车键：重新洗牌'
}

// en: From here on: the functions from the lessons.
// zh: 从这里往下，是前面各课的函数。
// #taught

initialize();
