import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick } from '#games/engine/random.ts';

const KEYS = [
  ...['Up', 'Down', 'Left', 'Right'].map((side) => `Arrow${side}`),
  ...'AltGraph AudioVolumeUp CapsLock ContextMenu Dead Enter F12 Insert Meta NumLock PageDown Process'.split(
    ' ',
  ),
  ...'awsdAWSDZ09 .+é中',
];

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
    { mistake: 'always-down', code: afterUp("if (key !== 'ArrowUp') return 'down';") },
    {
      mistake: 'assignment-in-condition',
      code: afterUp("if (key = 'ArrowDown') return 'down';"),
    },
    {
      mistake: 'only-up',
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
    { mistake: 'missing-key', code: afterUp("if (key === 'ArrowDown') return 'down';") },
    {
      mistake: 'not-an-arrow',
      code: afterUp(`if (key.endsWith('Down')) return 'down';
        if (key.endsWith('Left')) return 'left';
        if (key.endsWith('Right')) return 'right';`),
    },
  ],
  anyInput: (random) => [pick(random, KEYS)],
  script: [...presses('ArrowLeft'), ...ticks(30)],
};
