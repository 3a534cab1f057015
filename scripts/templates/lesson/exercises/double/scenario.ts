import type { Game } from '#games/engine/game.ts';
import { game as finished } from '#games/snake/game.ts';
import { double } from './solution.ts';

type State = ReturnType<typeof finished.start>;
const RULES = { ...finished.rules, double };

/** The course's game, with one more rule, whose result shows under the picture. */
export const game: Game<State, typeof RULES> = {
  ...finished,
  rules: RULES,
  view(state, rules) {
    const scene = finished.view(state, rules);
    const counters = [{ label: 'double(21)', value: String(rules.double(21)) }];
    return { ...scene, status: { ...scene.status, counters } };
  },
};
