import type { Point } from '../../engine/types.ts';
import { chartFor } from '../coordinates/chart.ts';
import { BOARD_SIDE, distance, UNIT } from '../coordinates/screen.ts';
import type { Rules } from '../rulebook.ts';
import type { State } from '../state.ts';
import { go } from './keys.ts';

/** Squares are smaller than fingers, so a tap takes the nearest plane within this distance. */
const REACH = 2 * UNIT;

export function onTap(state: State, tap: Point, rules: Rules): State {
  const { step, match } = state;
  if (step.kind !== 'choosing' || tap.y > BOARD_SIDE) return go(state, rules);

  const chart = chartFor(state.ringLines, rules);
  // A move can be picked by its plane or by the square it leads to. The plane wins a tie.
  const targets = [
    ...step.plans.map((plan) => ({ plan, position: plan.from })),
    ...step.plans.map((plan) => ({ plan, position: plan.to })),
  ].map(({ plan, position }) => {
    const place = chart.locate({ player: match.turn, plane: plan.plane, position });
    return { plan, away: distance(tap, place) };
  });
  const { plan, away } = targets.reduce((best, next) => (next.away < best.away ? next : best));
  return away <= REACH ? { ...state, step: { kind: 'moving', plan, age: 0 } } : state;
}
