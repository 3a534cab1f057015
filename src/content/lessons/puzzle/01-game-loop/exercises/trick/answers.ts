import type { Answers } from '#authoring/exercise.ts';

export const answers: Partial<Answers> = {
  right: [
    "const directionForKey = (key) => ({ ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'right', ArrowRight: 'left' })[key] ?? null;",
  ],
};
