import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick } from '#games/engine/random.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { anySnake } from '../shared/any-snake.ts';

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
    { mistake: 'never-moves', code: `const frame = (game, key) => updateWithInput(game, key);` },
    {
      mistake: 'needs-a-key',
      code: `const frame = (game, key) =>
        key ? updateWithoutInput(updateWithInput(game, key)) : game;`,
    },
    {
      mistake: 'one-or-the-other',
      code: `const frame = (game, key) =>
        key ? updateWithInput(game, key) : updateWithoutInput(game);`,
    },
    {
      mistake: 'stands-still',
      code: `const frame = (game, key) => game;`,
    },
    {
      mistake: 'head-astray',
      code: `const frame = (game, key) =>
        updateWithoutInput(updateWithInput(updateWithoutInput(game), key));`,
    },
  ],
  script: [...presses('w'), ...ticks(20)],
  anyInput: (random) => [
    { grid: anySnake(random), direction: pick(random, DIRECTIONS) },
    pick(random, ['', 'w', 'a', 's', 'd', 'e', 'q']),
  ],
};
