import type { Random } from '../engine/random.ts';
import type { Cell, Direction } from '../engine/types.ts';
import type { PuzzleRules } from './rulebook.ts';

/** Nine numbers, row by row. 0 is the gap. */
export type Board = number[];

export const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];
export const DIRECTIONS: Direction[] = ['up', 'down', 'left', 'right'];

export const ARROW_KEYS: Record<Direction, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

/** One place in each direction. */
export const STEPS: Record<Direction, Cell> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** The tray's nine places. They stay where they are, whatever the rules say. */
export const PLACES: Cell[] = [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => ({ row, col })));

const MOST_SHUFFLES = 100;

export function sameBoard(a: Board, b: Board): boolean {
  return a.length === b.length && a.every((tile, index) => tile === b[index]);
}

/** The tray holds nine, however many tiles a wrong rule hands back. */
export function slideOnce(board: Board, direction: Direction, rules: PuzzleRules): Board {
  return rules.slide(board, direction).slice(0, GOAL.length);
}

/** Shuffles until there is something to solve, and it can be solved. */
export function solvableDeal(random: Random, rules: PuzzleRules): Board {
  let board = GOAL;
  for (let tries = 0; tries < MOST_SHUFFLES; tries++) {
    board = rules.shuffle(GOAL, random);
    if (rules.isSolvable(board) && !sameBoard(board, GOAL)) break;
  }
  return board;
}

/** The slides that push the tile in `cell` towards the gap, along with any tile in between. */
export function slidesFrom(board: Board, cell: Cell): Direction[] {
  const gap = PLACES[board.indexOf(0)];
  if (!gap) return [];
  for (const direction of DIRECTIONS) {
    const step = STEPS[direction];
    const reachesGap = (count: number): boolean =>
      cell.row + step.row * count === gap.row && cell.col + step.col * count === gap.col;
    if (reachesGap(1)) return [direction];
    if (reachesGap(2)) return [direction, direction];
  }
  return [];
}
