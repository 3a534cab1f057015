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

export const ARROWS: Record<Direction, Words> = {
  up: { en: '↑ up', zh: '↑ 上' },
  down: { en: '↓ down', zh: '↓ 下' },
  left: { en: '← left', zh: '← 左' },
  right: { en: '→ right', zh: '→ 右' },
};
