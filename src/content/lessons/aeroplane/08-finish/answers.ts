import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

export const answers: Answers = {
  right: [
    'const advance = (at, roll) => 55 - Math.abs(55 - at - roll);',
    `function advance(position: number, roll: number): number {
  let step = 1;
  for (let pip = 0; pip < roll; pip++) {
    if (position === 55) step = -1;
    position += step;
  }
  return position;
}`,
  ],
  wrong: [
    { mistake: 'overshoots', code: 'const advance = (at, roll) => at + roll;' },
    { mistake: 'stops-at-finish', code: 'const advance = (at, roll) => Math.min(at + roll, 55);' },
    {
      mistake: 'stays-put',
      code: 'const advance = (at, roll) => at + roll > 55 ? at : at + roll;',
    },
    {
      mistake: 'back-from-start',
      code: 'const advance = (at, roll) => at + roll > 55 ? 55 - roll : at + roll;',
    },
    {
      mistake: 'always-bounces',
      code: 'const advance = (at, roll) => 55 - (at + roll - 55);',
    },
    {
      mistake: 'spare-only',
      code: 'const advance = (at, roll) => at + roll > 55 ? at + roll - 55 : at + roll;',
    },
    {
      mistake: 'too-big',
      code: 'const advance = (at, roll) => at + roll > 55 ? 111 - at - roll : at + roll;',
    },
  ],
  script: keepPlaying(2),
  anyInput: (random) => [randomIndex(random, 56) - 1, 1 + randomIndex(random, 6)],
};
