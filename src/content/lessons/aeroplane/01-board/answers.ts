import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

const chain = (rest: string): string =>
  `function zoneOf(p) { if (p === -2) return 'hangar'; ${rest} }`;

export const answers: Answers = {
  right: [
    `function zoneOf(position) {
  if (position >= 55) return 'finish';
  else if (position >= 50) return 'lane';
  else if (position >= 0) return 'ring';
  return position === -1 ? 'pad' : 'hangar';
}`,
    `const zoneOf = (position: number) =>
  ['hangar', 'pad', 'ring', 'lane', 'finish'][[-1, 0, 50, 55].filter((edge) => position >= edge).length];`,
  ],
  wrong: [
    {
      mistake: 'no-pad',
      code: chain(
        "if (p <= 49) return 'ring'; if (p === -1) return 'pad'; return p < 55 ? 'lane' : 'finish';",
      ),
    },
    {
      mistake: 'edge-left-out',
      code: chain(
        "if (p === -1) return 'pad'; if (p < 49) return 'ring'; return p < 54 ? 'lane' : 'finish';",
      ),
    },
    {
      mistake: 'wide-test-first',
      code: chain(
        "if (p === -1) return 'pad'; if (p <= 54) return 'lane'; return p <= 49 ? 'ring' : 'finish';",
      ),
    },
    {
      mistake: 'no-finish',
      code: chain("if (p === -1) return 'pad'; return p <= 49 ? 'ring' : 'lane';"),
    },
    {
      mistake: 'ring-too-long',
      code: chain(
        "if (p === -1) return 'pad'; return p <= 50 ? 'ring' : p < 55 ? 'lane' : 'finish';",
      ),
    },
    {
      mistake: 'after-ring',
      code: chain(
        "if (p === -1) return 'pad'; return p <= 49 ? 'ring' : p === 50 || p === 54 ? 'lane' : 'finish';",
      ),
    },
  ],
  script: keepPlaying(1),
  anyInput: (random) => [randomIndex(random, 58) - 2],
};
