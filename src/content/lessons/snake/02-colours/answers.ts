import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomIndex } from '#games/engine/random.ts';

export const answers: Answers = {
  right: [
    `const hueOf = (value: number): number => (value % 36) * 10;`,
    `function hueOf(value) {
      let hue = value * 10;
      while (hue >= 360) hue -= 360;
      return hue;
    }`,
  ],
  wrong: [
    { mistake: 'tiny-steps', code: `const hueOf = (value) => value;` },
    { mistake: 'never-goes-round', code: `const hueOf = (value) => value * 10;` },
    { mistake: 'remainder-first', code: `const hueOf = (value) => value % 360 * 10;` },
    {
      mistake: 'one-lap-only',
      code: `const hueOf = (value) => value >= 36 ? value * 10 - 360 : value * 10;`,
    },
    {
      mistake: 'off-the-wheel',
      code: `function hueOf(value) {
        let hue = value * 10;
        while (hue > 360) hue -= 360;
        return hue;
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(30)],
  anyInput: (random) => [1 + randomIndex(random, 459)],
};
