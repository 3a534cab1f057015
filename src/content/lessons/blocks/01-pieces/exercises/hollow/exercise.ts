import { challengeTo } from '#authoring/challenge.ts';
import { flawOf } from '../../flaws.ts';
import type { Grid } from '#games/engine/types.ts';
import { exercise as main } from '../../exercise.ts';
import { myPiece } from './solution.ts';

const blocksIn = (piece: Grid): number => piece.flat().filter(Boolean).length;

export const exercise = challengeTo(main, {
  solution: myPiece,
  accepts: (yours) => flawOf(yours) === null && yours[1][1] === 0 && blocksIn(yours) >= 6,
  signs: [
    {
      id: 'solid',
      when: (yours) => yours[1][1] !== 0,
      seen: { en: 'The middle cell is not empty.', zh: '正中间那一格不是空的。' },
    },
    {
      id: 'small',
      when: (yours) => blocksIn(yours) < 6,
      seen: { en: 'It has fewer than six blocks.', zh: '小方格还不到六个。' },
    },
    ...(main.signs ?? []),
  ],
});
