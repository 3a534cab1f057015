import { challengeTo } from '#authoring/challenge.ts';
import { randomIndex } from '#games/engine/random.ts';
import { randomPattern, everyTurn, everySize } from '../../../samples.ts';
import { rotate as anticlockwise } from '#games/blocks/rules/rotate.ts';
import { exercise as main } from '../../exercise.ts';
import { rotate } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: rotate,
  everyInput: undefined,
  edges: () => [...everyTurn(), ...everySize()].map((piece) => [piece]),
  generate: (random) => [randomPattern(random, 1 + randomIndex(random, 5))],
  mistakes: [
    {
      id: 'anticlockwise',
      like: anticlockwise,
      message: {
        en: 'This turn is anticlockwise. The top row should end up down the right side.',
        zh: '这是逆时针。最上面一行应该转到右边。',
      },
    },
  ],
});
