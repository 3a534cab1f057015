import type { Case } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import type { Random } from '#games/engine/random.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Direction } from '#games/engine/types.ts';
import { GOAL, type Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { describeBoard } from '#games/puzzle/status.ts';

/** A short way to write a board: '123/405/786'. */
export function boardFrom(rows: string): Board {
  return [...rows.replaceAll('/', '')].map(Number);
}

/** Any of the 362,880 boards. */
export function anyBoard(random: Random): Board {
  return shuffle(GOAL, random);
}

/** A case for a rule that takes just a board. */
export function boardCase(rows: string, about: Words): Case<[Board]> {
  return { about, args: [boardFrom(rows)] };
}

export function describedBoard(board: Board): Picture & { description: Words } {
  return { ...boardPicture(board), description: describeBoard(board) };
}

export function swapped(board: Board, a: number, b: number): Board {
  return board.map((tile, index) => (index === a ? board[b] : index === b ? board[a] : tile));
}

/** The goal with any two of its places exchanged. */
export function oneSwapFromGoal(): Board[] {
  return GOAL.flatMap((_, a) => GOAL.slice(0, a).map((_, b) => swapped(GOAL, a, b)));
}

/** The tiles of a board in the same order, with the gap at each index in turn. */
export function withEachGap(board: Board): Board[] {
  const tiles = board.filter((tile) => tile !== 0);
  return board.map((_, gap) => [...tiles.slice(0, gap), 0, ...tiles.slice(gap)]);
}

export const ARROWS: Record<Direction, Words> = {
  up: { en: '↑ up', zh: '↑ 上' },
  down: { en: '↓ down', zh: '↓ 下' },
  left: { en: '← left', zh: '← 左' },
  right: { en: '→ right', zh: '→ 右' },
};
