import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { range } from '#authoring/inputs.ts';
import { seededRandom } from '#games/engine/random.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { anyBoard, boardFrom } from '../../../boards.ts';
import { game } from '#games/puzzle/game.ts';
import { exercise as main } from '../../exercise.ts';
import { isSolvable } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: isSolvable,
  scenario: { game, isOver: () => true },
  cases: examples([boardFrom('876/543/210')], [GOAL], [boardFrom('876/543/120')]),
  edges: () => range(1, 200).map((seed) => [anyBoard(seededRandom(seed))]),
});
