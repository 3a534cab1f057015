import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';

export const answers: Partial<Answers> = {
  anyInput: (random) => [1 + randomIndex(random, 459)],
  right: ["const oddOrEven = (n) => ((n - 1) % 4 < 2 ? 'odd' : 'even');"],
};
