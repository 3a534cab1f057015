import type { Answers } from '#authoring/exercise.ts';
import type { Grid } from '#games/engine/types.ts';
import { answers as main } from '../../answers.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Partial<Answers> = {
  anyInput(random) {
    // Walls need a grid with something between them.
    let input = main.anyInput?.(random) ?? [];
    while ((input[0] as Grid).length < 3) input = main.anyInput?.(random) ?? [];
    return input;
  },
  script: [...presses('w'), ...ticks(160)],
};
