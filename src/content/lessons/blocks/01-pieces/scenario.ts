import type { Scenario } from '#authoring/exercise.ts';
import { blocksGame, type BlocksRules, type BlocksState } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, type Piece } from '#games/blocks/pieces.ts';
import { asPiece } from '#games/blocks/well.ts';
import type { Game } from '#games/engine/game.ts';
import { drawPieceNumbers, withOverlay } from '../overlays.ts';
import { myPiece } from './solution.ts';

type Rules = BlocksRules & { myPiece: typeof myPiece };

/** Dealt like any other piece, then given the reader's grid. */
const BLANK: Piece = { grid: [], hue: 'orange' };

const base = blocksGame({
  pieces: [BLANK, BLANK, PIECES.stick, LOOSE_SQUARE],
  opening: [BLANK, PIECES.stick, BLANK, LOOSE_SQUARE],
});

function fillBlanks(state: BlocksState, rules: Rules): BlocksState {
  const fill = (piece: Piece): Piece =>
    piece.grid.length === 0 ? { ...piece, grid: asPiece(rules.myPiece()) } : piece;
  return { ...state, piece: fill(state.piece), queue: state.queue.map(fill) };
}

const game: Game<BlocksState, Rules> = {
  ...base,
  rules: { ...base.rules, myPiece },
  start: (random, rules) => fillBlanks(base.start(random, rules), rules),
  update: (state, event, rules) => fillBlanks(base.update(state, event, rules), rules),
};

export const scenario: Scenario<BlocksState, Rules> = {
  game: withOverlay(game, drawPieceNumbers),
  isOver: () => true,
};
