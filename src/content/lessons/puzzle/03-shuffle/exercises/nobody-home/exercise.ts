import { challengeTo } from '#authoring/challenge.ts';
import { examples } from '#authoring/exercise.ts';
import { range } from '#authoring/inputs.ts';
import { randomIndex } from '#games/engine/random.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { anyBoard } from '../../../boards.ts';
import { exercise as main } from '../../exercise.ts';
import { shuffle } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: shuffle,
  cases: examples([GOAL, Math.random], [[4, 7, 2], Math.random], [[5, 3], Math.random]),
  edges: undefined,
  generate: (random) => [anyBoard(random).slice(randomIndex(random, 8)), random],
  accepts: (yours, _expected, tiles) =>
    [...yours].sort().join() === [...tiles].sort().join() &&
    yours.every((tile, at) => tile !== tiles[at]),
  signs: [
    {
      id: 'stays',
      when: (yours, _expected, tiles) => yours.some((tile, at) => tile === tiles[at]),
      seen: { en: 'A tile is still in its old place.', zh: '有方块还留在原位。' },
    },
  ],
  properties: [
    {
      about: { en: 'The deals vary', zh: '每次洗的结果有变化' },
      check({ call, random }) {
        const { size } = new Set(range(1, 50).map(() => call(GOAL, random).join()));
        const message = {
          en: `Different deals in 50 shuffles: ${size}. It takes 5.`,
          zh: `洗 50 次，得到 ${size} 种不同的结果。至少要有 5 种。`,
        };
        return { passed: size >= 5, message, panels: [] };
      },
    },
  ],
});
