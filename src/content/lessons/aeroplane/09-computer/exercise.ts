import { aWholeNumber, defineExercise } from '#authoring/exercise.ts';
import { chooseMove } from '#games/aeroplane/rules/choose-move.ts';
import type { Move } from '#games/aeroplane/types.ts';
import { hasBegun } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';
import { game } from './scenario.ts';
import { choicesIn, PASS_MARK } from './tournament.ts';
import { winsAtLeast } from './wins-enough.ts';

const move = (from: number, to: number, captures = 0): Move => ({ from, to, captures });

export const exercise = defineExercise({
  solution: chooseMove,
  returns: aWholeNumber,
  scenario: { game, isOver: hasBegun },
  hue: 'red',
  cases: [
    { about: { en: 'Only one move', zh: '只有一种走法' }, args: [[move(20, 23)]] },
    {
      about: { en: 'Any of three moves', zh: '三种走法，任选其一' },
      args: [[move(2, 8), move(10, 16, 1), move(-2, -1)]],
    },
    {
      about: { en: 'Only moves that go back', zh: '每种走法都要后退' },
      args: [[move(54, 50), move(53, 51)]],
    },
  ],
  // Both ways round, so that no kind of move is always first or last.
  edges: () =>
    [0, 1, 2].flatMap(choicesIn).flatMap((moves): [Move[]][] => [[moves], [[...moves].reverse()]]),
  accepts: (yours, _expected, moves) => moves[yours] !== undefined,
  properties: [winsAtLeast(PASS_MARK)],
  mistakes,
  signs,
});
