import type { Scenario } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { GOAL, sameBoard } from '#games/puzzle/board.ts';
import type { PuzzleRules, PuzzleState } from '#games/puzzle/game.ts';
import { boardFrom } from '../boards.ts';
import { drawStrip } from '../draw-array.ts';
import { ABOVE, dealing, withPanel, type LessonState } from '../with-panel.ts';

// The first deal passes through a board that looks nearly right, where a hasty test shows itself.
const DEALS = ['123/456/078', '123/745/806', '023/156/478'].map(boardFrom);

function misjudgement({ board, phase }: PuzzleState): Words | undefined {
  const isGoal = sameBoard(board, GOAL);
  if (phase === 'won' && !isGoal) {
    return { en: 'A win? The tiles are not in order yet!', zh: '这就赢了？方块还没排好呢！' };
  }
  if (phase !== 'playing' || !isGoal) return undefined;
  return {
    en: 'The tiles are in order, and the game has not noticed!',
    zh: '方块已经排好了，游戏却没发现！',
  };
}

export const scenario: Scenario<LessonState<null>, PuzzleRules> = {
  game: withPanel(dealing(DEALS, { buttons: ['deal', 'quit'] }), {
    frame: ABOVE,
    start: () => null,
    draw: ({ puzzle }, rules) =>
      drawStrip(puzzle.board, `isSolved(board) → ${rules.isSolved(puzzle.board)}`),
    status: (status, { puzzle }) => ({
      ...status,
      message: misjudgement(puzzle) ?? status.message,
    }),
  }),
  isOver: ({ puzzle }) => sameBoard(puzzle.board, GOAL),
};
