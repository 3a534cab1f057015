import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `const frame = (game: SnakeGame, key: string) =>
      updateWithoutInput(updateWithInput(game, key));`,
    `function frame(game, key) {
      if (key !== '') game = updateWithInput(game, key);
      game = updateWithoutInput(game);
      return game;
    }`,
  ],
  wrong: [
    {
      mistake: 'key-unused',
      code: `function frame(game, key) {
        updateWithInput(game, key);
        return updateWithoutInput(game);
      }`,
    },
    {
      mistake: 'turns-late',
      code: `const frame = (game, key) => updateWithInput(updateWithoutInput(game), key);`,
    },
    { mistake: 'stands-still', code: `const frame = (game, key) => updateWithInput(game, key);` },
  ],
  script: [...presses('w'), ...ticks(20)],
};
