import { between } from './rules/between.ts';
import { cellOf } from './rules/cell-of.ts';
import { directionForKey } from './rules/direction-for-key.ts';
import { distanceToGoal } from './rules/distance-to-goal.ts';
import { isSolvable } from './rules/is-solvable.ts';
import { isSolved } from './rules/is-solved.ts';
import { shuffle } from './rules/shuffle.ts';
import { slide } from './rules/slide.ts';

export const RULES = {
  directionForKey,
  cellOf,
  shuffle,
  slide,
  isSolved,
  isSolvable,
  between,
  distanceToGoal,
};

export type PuzzleRules = typeof RULES;
