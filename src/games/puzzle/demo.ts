import { presses, type Demo } from '../engine/game.ts';
import { BUTTON_KEYS } from './buttons.ts';
import { game, type PuzzleRules, type PuzzleState } from './game.ts';
import { isResting } from './state.ts';

export const demo: Demo<PuzzleState, PuzzleRules> = {
  game,
  bot(state) {
    if (!isResting(state)) return [];
    return presses(BUTTON_KEYS[state.phase === 'playing' ? 'solve' : 'deal']);
  },
};
