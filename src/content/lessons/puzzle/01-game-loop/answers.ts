import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

const afterUp = (lines: string): string => `function directionForKey(key) {
  if (key === 'ArrowUp') return 'up';
  ${lines}
  return null;
}`;

export const answers: Answers = {
  right: [
    `function directionForKey(key) {
      switch (key) {
        case 'ArrowUp': return 'up';
        case 'ArrowDown': return 'down';
        case 'ArrowLeft': return 'left';
        case 'ArrowRight': return 'right';
        default: return null;
      }
    }`,
    `const directionForKey = (key: string) =>
      key.startsWith('Arrow') ? key.slice(5).toLowerCase() : null;`,
  ],
  wrong: [
    {
      mistake: 'single-equals',
      code: afterUp("if (key = 'ArrowDown') return 'down';"),
    },
    {
      mistake: 'missing-key',
      code: afterUp("if (key === 'arrowdown') return 'down';"),
    },
    {
      mistake: 'opposite',
      code: afterUp("if (key === 'ArrowDown') return 'up';"),
    },
    {
      mistake: 'copied-line',
      code: afterUp(`if (key === 'ArrowDown') return 'down';
        if (key === 'ArrowLeft') return 'down';
        if (key === 'ArrowRight') return 'right';`),
    },
    {
      mistake: 'any-key',
      code: afterUp(`if (key === 'ArrowDown') return 'down';
        if (key === 'ArrowLeft') return 'left';
        return 'right';`),
    },
  ],
  script: [...presses('ArrowLeft'), ...ticks(30)],
};
