import { bounds } from './rules/bounds.ts';
import { canMove } from './rules/can-move.ts';
import { clearRows } from './rules/clear-rows.ts';
import { fall } from './rules/fall.ts';
import { filledCells } from './rules/filled-cells.ts';
import { isGameOver } from './rules/is-game-over.ts';
import { lock } from './rules/lock.ts';
import { rotate } from './rules/rotate.ts';
import { score } from './rules/score.ts';

export const RULES = {
  rotate,
  filledCells,
  bounds,
  canMove,
  fall,
  clearRows,
  score,
  lock,
  isGameOver,
};

export type BlocksRules = typeof RULES;
export type Bounds = ReturnType<typeof bounds>;
