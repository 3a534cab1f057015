import { challengeTo } from '#authoring/challenge.ts';
import { range, eachOf } from '#authoring/inputs.ts';
import { exercise as main } from '../../exercise.ts';
import { score } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: score,
  everyInput: () => eachOf(range(0, 4)),
  accepts: (yours, _expected, cleared) => (cleared === 0 ? yours === 0 : yours > 0),
  properties: [
    {
      about: { en: 'Each row adds more than the last', zh: '每一行加的分都比上一行多' },
      check({ call }) {
        const gains = range(1, 4).map((rows) => call(rows) - call(rows - 1));
        const message = {
          en: `The four rows add ${gains.join(', ')}.`,
          zh: `四行依次加了 ${gains.join('、')} 分。`,
        };
        return {
          passed: gains.every((gain, at) => at === 0 || gain > gains[at - 1]),
          message,
          panels: [],
        };
      },
    },
  ],
});
