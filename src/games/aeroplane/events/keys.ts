import type { Rules } from '../rulebook.ts';
import type { State } from '../state.ts';
import { isUnderWay, openingStep, startMatch } from './turn.ts';

export const KEYS = { go: ' ', newGame: 'n', quit: 'q', classicBoard: 'c' };

const CYCLE = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
]);

export function onKey(state: State, key: string, rules: Rules): State {
  const { step } = state;
  if (key === KEYS.go || key === 'Enter') return go(state, rules);
  if (key === KEYS.quit) return { ...state, step: { kind: 'title' } };
  if (key === KEYS.classicBoard) return { ...state, ringLines: null };
  if (key === KEYS.newGame && step.kind === 'title') return startMatch(state, rules);
  if (step.kind !== 'choosing') return state;

  const count = step.plans.length;
  const shift = CYCLE.get(key);
  if (shift) {
    return { ...state, step: { ...step, selected: (step.selected + shift + count) % count } };
  }
  const plan = step.plans.find(({ plane }) => String(plane + 1) === key);
  return plan ? { ...state, step: { kind: 'moving', plan, age: 0 } } : state;
}

/** Does the obvious next thing: starts, rolls, or moves the selected plane. */
export function go(state: State, rules: Rules): State {
  const { step, match } = state;
  switch (step.kind) {
    case 'title':
      return isUnderWay(match) ? { ...state, step: openingStep(match) } : startMatch(state, rules);
    case 'won':
    case 'stuck':
      return startMatch(state, rules);
    case 'waiting':
      return { ...state, step: { kind: 'rolling', age: 0 } };
    case 'choosing':
      return { ...state, step: { kind: 'moving', plan: step.plans[step.selected], age: 0 } };
    default:
      return state;
  }
}
