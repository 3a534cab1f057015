import type { Scenario } from '#authoring/exercise.ts';
import { highlight } from '#games/engine/draw-grid.ts';
import { GOAL } from '#games/puzzle/board.ts';
import type { PuzzleRules } from '#games/puzzle/game.ts';
import { boardFrom } from '../boards.ts';
import { drawStrip, slotBox, STRIP } from '../draw-array.ts';
import { ABOVE, dealing, withPanel, type LessonState } from '../with-panel.ts';

export const scenario: Scenario<LessonState<number[]>, PuzzleRules> = {
  // The panel keeps the indexes that the last move changed.
  game: withPanel<number[]>(dealing(['413/205/786', '136/402/758', '152/403/786'].map(boardFrom)), {
    frame: ABOVE,
    start: () => [],
    update({ puzzle, data }, event, _rules, before) {
      if (event.type !== 'press' && event.type !== 'tap') return data;
      return [...GOAL.keys()].filter((index) => puzzle.board[index] !== before.board[index]);
    },
    draw: ({ puzzle, data }) => [
      ...drawStrip(puzzle.board),
      ...data.map((index) => highlight(slotBox(STRIP, index))),
    ],
  }),
};
