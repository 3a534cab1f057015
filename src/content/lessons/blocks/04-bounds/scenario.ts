import type { Scenario } from '#authoring/exercise.ts';
import { clamp } from '#common/clamp.ts';
import { boundsBox } from '#games/blocks/draw.ts';
import {
  blocksGame,
  type BlocksGame,
  type BlocksRules,
  type BlocksState,
} from '#games/blocks/game.ts';
import { PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import type { Bounds } from '#games/blocks/rulebook.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { pieceLayout } from '#games/blocks/view.ts';
import { partInside } from '#games/blocks/well.ts';
import type { GridLayout } from '#games/engine/draw-grid.ts';
import { rect } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { drawPieceFrame, drawReadout, withOverlay } from '../overlays.ts';

/** The rectangle round a piece. Sides that are far off its grid are drawn just outside it. */
export function drawBounds(layout: GridLayout, { top, left, bottom, right }: Bounds): Shape {
  const near = (side: number): number => clamp(side, -1, 3);
  const box = boundsBox(layout, {
    top: near(top),
    left: near(left),
    bottom: near(bottom),
    right: near(right),
  });
  return rect(box, { stroke: 'ink', lineWidth: 3, radius: 4, id: 'bounds' });
}

/** As in the article, it is the rectangle that the walls and the floor stop. */
function heldByBounds(rules: BlocksRules): BlocksRules {
  return {
    ...rules,
    canMove(well, piece, at) {
      const { left, right, bottom } = rules.bounds(piece);
      const isInside = at.col + left >= 0 && at.col + right < COLS && at.row + bottom < ROWS;
      return isInside && rules.canMove(well, partInside(well, piece, at), at);
    },
  };
}

const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [PIECES.stick],
  at: { row: 2, col: 6 },
  well: '#########../##########./##########.',
});

const game: BlocksGame = {
  ...base,
  update: (state, event, rules) => base.update(state, event, heldByBounds(rules)),
  view: (state, rules) => base.view(state, heldByBounds(rules)),
};

export const scenario: Scenario<BlocksState, BlocksRules> = {
  game: withOverlay(game, (state, rules) => {
    const sides = rules.bounds(state.piece.grid);
    const names = ['top', 'left', 'bottom', 'right'] as const;
    return [
      drawPieceFrame(state),
      drawBounds(pieceLayout(state), sides),
      ...drawReadout(
        'bounds',
        names.map((name) => [name, sides[name]]),
      ),
    ];
  }),
};
