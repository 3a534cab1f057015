import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { range, everyPair } from '#authoring/inputs.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { boardFrom, swapped } from '../../../boards.ts';
import { dealing } from '../../../with-panel.ts';
import { exercise as main } from '../../exercise.ts';
import { isSolved } from './solution.ts';

const GAP_FIRST = range(0, 8);

export const exercise = challengeTo(main, {
  solution: isSolved,
  scenario: { game: dealing(['120/345/678', '312/645/780'].map(boardFrom)) },
  cases: examples([GAP_FIRST], [GOAL], [boardFrom('102/345/678')]),
  edges: () => everyPair(range(0, 8), range(0, 8)).map(([a, b]) => [swapped(GAP_FIRST, a, b)]),
});
