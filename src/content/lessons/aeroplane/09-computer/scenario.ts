import type { Rules, State } from '#games/aeroplane/game.ts';
import { legalPlans } from '#games/aeroplane/match/plan.ts';
import { drawChoices } from '#games/aeroplane/output/choices.ts';
import type { Game } from '#games/engine/game.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';
import { situation } from '../situation.ts';

/** Extra ticks in which to see what Red could have done, and what it chose. */
const THINKING_TICKS = 50;

const table = situation({
  seats: ['computer', 'computer', 'computer', 'computer'],
  planes: [
    [2, 10, -2, 30],
    [1, 21],
    [10, -1],
    [24, 6],
  ],
  extras: ['log'],
  beats: [
    {
      roll: 6,
      cue: {
        en: 'You roll for Red, and `chooseMove` picks the plane. The others pick at random.',
        zh: '你替红方掷骰子，选哪架飞机由 `chooseMove` 决定。其余三方都是随便选。',
      },
    },
    {
      roll: 4,
      cue: {
        en: 'With a 4, one of Red’s planes can shoot down a yellow one.',
        zh: '掷出 4 的话，红方有一架飞机能击落黄方。',
      },
    },
  ],
  overlay({ match, step, die }, chart, rules) {
    if (match.turn !== 0 || step.kind !== 'showing') return [];
    const plans = legalPlans(match, die, rules);
    const chosen = plans.find(({ plane }) => plane === step.plan?.plane);
    if (!chosen) return [];
    const { under, over } = drawChoices(0, plans, chosen, chart);
    return [...under.map((shape) => ({ ...shape, fill: undefined })), ...over];
  },
});

/** Red plays by the rule, and waits to be rolled for. The other three choose at random. */
export const game: Game<State, Rules> = {
  ...table,
  update(state, event, rules) {
    const atRandom: Rules['chooseMove'] = (moves) =>
      randomIndex(seededRandom(state.seed + 1), moves.length);
    const isRed = state.match.turn === 0;
    const after = table.update(state, event, isRed ? rules : { ...rules, chooseMove: atRandom });
    const { step, match } = after;
    if (match.turn !== 0 || step.kind === state.step.kind) return after;
    if (step.kind === 'showing') return { ...after, step: { ...step, age: -THINKING_TICKS } };
    const isNewTurn = step.kind === 'rolling' && state.step.kind !== 'waiting';
    return isNewTurn ? { ...after, step: { kind: 'waiting' } } : after;
  },
};
