import type { Scenario } from '#authoring/exercise.ts';
import type { PuzzleRules } from '#games/puzzle/game.ts';
import { boardFrom } from '../boards.ts';
import { drawStrip } from '../draw-array.ts';
import { ABOVE, dealing, withPanel, type LessonState } from '../with-panel.ts';

export const scenario: Scenario<LessonState<null>, PuzzleRules> = {
  game: withPanel(dealing(['413/205/786', '152/743/860', '235/146/708'].map(boardFrom)), {
    frame: ABOVE,
    start: () => null,
    draw: ({ puzzle }) => drawStrip(puzzle.board),
  }),
};
