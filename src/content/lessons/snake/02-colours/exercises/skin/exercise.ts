import { challengeTo } from '#authoring/challenge.ts';
import { range } from '#authoring/inputs.ts';
import { exercise as main } from '../../exercise.ts';
import { hueOf } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: hueOf,
  accepts: (yours) => yours >= 120 && yours <= 240,
  signs: [
    {
      id: 'other-colour',
      when: () => true,
      seen: { en: 'This hue is not between 120 and 240.', zh: '这个色相不在 120 到 240 之间。' },
    },
  ],
  properties: [
    {
      about: { en: 'No segment matches the next', zh: '相邻的两节不同色' },
      check({ call }) {
        const same = range(1, 458).find((value) => call(value) === call(value + 1));
        const message = same
          ? {
              en: `Segments ${same} and ${same + 1} have the same hue.`,
              zh: `第 ${same} 节和第 ${same + 1} 节的色相一样。`,
            }
          : { en: 'Every segment differs from the next.', zh: '每一节都和下一节不同色。' };
        return { passed: !same, message, panels: [] };
      },
    },
  ],
});
