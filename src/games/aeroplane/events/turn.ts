import { hasWon, newMatch, playTurn, type Match } from '../match/match.ts';
import { legalPlans, movesOf, type Plan } from '../match/plan.ts';
import { PLAYERS } from '../match/positions.ts';
import { logLine, noSuchMove, whyNoMove } from '../output/words.ts';
import type { Rules } from '../rulebook.ts';
import { LOG_LENGTH, throwDie, type State, type Step } from '../state.ts';
import { ROLL_TICKS, SHOW_TICKS, ticksFor } from './timing.ts';

/** A person is waited for. The computer rolls at once. */
export function openingStep(match: Match): Step {
  if (!PLAYERS.includes(match.turn)) return { kind: 'stuck' };
  const isComputer = match.settings.seats[match.turn] === 'computer';
  return isComputer ? { kind: 'rolling', age: 0 } : { kind: 'waiting' };
}

export function startMatch(state: State, rules: Rules): State {
  const match = newMatch(state.settings, state.match.players, rules);
  return { ...state, match, step: openingStep(match), log: [] };
}

/** Whether there is a match to go back to. */
export function isUnderWay(match: Match): boolean {
  return match.rolls > 0 && !match.players.some(hasWon);
}

export function onTick(state: State, rules: Rules): State {
  const { step } = state;
  if (!('age' in step)) return state;
  if (step.kind === 'rolling' && step.age >= ROLL_TICKS) return dieLands(state, rules);
  if (step.kind === 'showing' && step.age >= SHOW_TICKS) {
    if (step.plan) return { ...state, step: { kind: 'moving', plan: step.plan, age: 0 } };
    return endTurn(state, null, rules);
  }
  if (step.kind === 'moving' && step.age >= ticksFor(step.plan)) {
    return endTurn(state, step.plan, rules);
  }
  return { ...state, step: { ...step, age: step.age + 1 } };
}

function dieLands(state: State, rules: Rules): State {
  const { roll } = throwDie(state.seed);
  return { ...state, die: roll, step: stepAfterRoll(state.match, roll, rules) };
}

function stepAfterRoll(match: Match, roll: number, rules: Rules): Step {
  const plans = legalPlans(match, roll, rules);
  if (plans.length === 0) return { kind: 'showing', plan: null, age: 0 };
  if (match.settings.seats[match.turn] === 'computer') {
    const index = rules.chooseMove(movesOf(plans));
    if (plans[index]) return { kind: 'showing', plan: plans[index], age: 0 };
    return { kind: 'showing', plan: null, why: noSuchMove(index), age: 0 };
  }
  // Planes on the same square would make the same move, so there may be nothing to ask.
  const different = plans.filter((plan, at) => plans.findIndex((p) => p.from === plan.from) === at);
  if (different.length === 1) return { kind: 'showing', plan: plans[0], age: 0 };
  return { kind: 'choosing', plans, selected: 0 };
}

function endTurn(state: State, plan: Plan | null, rules: Rules): State {
  const { roll, seed } = throwDie(state.seed);
  const match = playTurn(state.match, roll, plan, rules);
  const why = (state.step.kind === 'showing' && state.step.why) || whyNoMove(state.match, roll);
  const log = [logLine(state.match.turn, roll, plan, why), ...state.log].slice(0, LOG_LENGTH);
  const step: Step = hasWon(match.players[state.match.turn]) ? { kind: 'won' } : openingStep(match);
  return { ...state, match, seed, log, step };
}
