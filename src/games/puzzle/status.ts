import type { Words } from '#common/words.ts';
import { bestToShow } from '../engine/best.ts';
import type { Stored } from '../engine/game.ts';
import type { Status } from '../engine/scene.ts';
import type { Direction } from '../engine/types.ts';
import { PLACES, STEPS, type Board } from './board.ts';
import { controlFor, type Button } from './buttons.ts';
import { isResting, type Helper, type PuzzleState } from './state.ts';

const PHASES = { playing: 'playing', won: 'won', quit: 'lost' } as const;
const CHINESE: Record<Direction, string> = { up: '上', down: '下', left: '左', right: '右' };

/** 12345 as 12,345. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function movesInWords(moves: number): Words {
  return { en: moves === 1 ? '1 move' : `${moves} moves`, zh: `${moves} 步` };
}

export function describeBoard(board: Board): Words {
  const rows = (gap: string): string[] =>
    [0, 3, 6].map((start) =>
      board
        .slice(start, start + 3)
        .map((tile) => tile || gap)
        .join(' '),
    );
  return {
    en: `Row by row: ${rows('gap').join('; ')}.`,
    zh: `从上到下各行是：${rows('空位').join('；')}。`,
  };
}

/** The index of the tile that a hint points to, or -1. */
export function hintedIndex({ board, helper }: PuzzleState): number {
  const gap = PLACES[board.indexOf(0)];
  if (helper?.job !== 'hint' || helper.plan.length === 0 || !gap) return -1;
  const step = STEPS[helper.plan[0]];
  return PLACES.findIndex(
    ({ row, col }) => row + step.row === gap.row && col + step.col === gap.col,
  );
}

function helperMessage(state: PuzzleState, { job, search, plan }: Helper): Words {
  if (search.status === 'searching') return { en: 'Searching…', zh: '正在搜索……' };
  const looked = withCommas(search.looked);
  if (search.status === 'gave-up') {
    return {
      en: `The search gave up after ${looked} boards, with no solution in sight.`,
      zh: `看了 ${looked} 个局面还是没有找到解法，搜索放弃了。`,
    };
  }
  const moves = movesInWords(search.trail.length - 1);
  if (job === 'solve' || plan.length === 0) {
    return {
      en: `Found a solution of ${moves.en}, after looking at ${looked} boards.`,
      zh: `看了 ${looked} 个局面，找到一个 ${moves.zh}的解法。`,
    };
  }
  const tile = state.board[hintedIndex(state)];
  return {
    en: `Slide ${tile} ${plan[0]}. You can finish in ${moves.en}.`,
    zh: `把 ${tile} 向${CHINESE[plan[0]]}滑。最快还要 ${moves.zh}。`,
  };
}

function messageOf(state: PuzzleState): Words | undefined {
  if (state.helper) return helperMessage(state, state.helper);
  if (state.phase === 'quit') return { en: 'Ready when you are.', zh: '随时可以再来一局。' };
  if (state.phase === 'playing') return undefined;
  const moves = movesInWords(state.moves);
  return state.helped
    ? { en: `Solved in ${moves.en}, with help.`, zh: `借助提示，用 ${moves.zh}完成。` }
    : { en: `Solved in ${moves.en}.`, zh: `用 ${moves.zh}完成。` };
}

export function statusOf(state: PuzzleState, buttons: Button[], stored?: Stored): Status {
  const best = String(bestToShow(state.best, stored, Math.min) ?? '–');
  return {
    phase: PHASES[state.phase],
    resting: isResting(state),
    description:
      state.phase === 'quit'
        ? { en: 'The tray is empty.', zh: '棋盘是空的。' }
        : describeBoard(state.board),
    counters: [
      { label: { en: 'Moves', zh: '步数' }, value: String(state.moves) },
      ...(stored ? [{ label: { en: 'Best', zh: '最佳' }, value: best }] : []),
    ],
    message: messageOf(state),
    controls: buttons.map((button) => controlFor(button, state)),
  };
}
