import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick, randomIndex } from '#games/engine/random.ts';
import { DIRECTIONS } from '#games/snake/body.ts';

export const answers: Answers = {
  right: [
    `function steer(key, current) {
      if (key === 'w') return current === 'down' ? current : 'up';
      if (key === 's') return current === 'up' ? current : 'down';
      if (key === 'a') return current === 'right' ? current : 'left';
      if (key === 'd') return current === 'left' ? current : 'right';
      return current;
    }`,
    `const steer = (key: string, current: Direction): Direction => {
      const isUpright = current === 'up' || current === 'down';
      const turns = isUpright ? { a: 'left', d: 'right' } : { w: 'up', s: 'down' };
      return turns[key] ?? current;
    };`,
  ],
  wrong: [
    {
      mistake: 'turns-back',
      code: `function steer(key, current) {
        if (key === 'w') return 'up';
        if (key === 's') return 'down';
        if (key === 'a') return 'left';
        if (key === 'd') return 'right';
        return current;
      }`,
    },
    {
      mistake: 'other-keys-turn',
      code: `function steer(key, current) {
        if (key === 'w') return current === 'down' ? current : 'up';
        if (key === 's') return current === 'up' ? current : 'down';
        if (key === 'a') return current === 'right' ? current : 'left';
        if (key === 'd') return current === 'left' ? current : 'right';
        return 'right';
      }`,
    },
    {
      mistake: 'never-turns',
      code: `function steer(key, current) {
        if (key === 'W') return current === 'down' ? current : 'up';
        if (key === 'S') return current === 'up' ? current : 'down';
        if (key === 'A') return current === 'right' ? current : 'left';
        if (key === 'D') return current === 'left' ? current : 'right';
        return current;
      }`,
    },
    {
      mistake: 'either-test',
      code: `function steer(key, current) {
        if (key === 'w' || current !== 'down') return 'up';
        if (key === 's' || current !== 'up') return 'down';
        if (key === 'a' || current !== 'right') return 'left';
        if (key === 'd' || current !== 'left') return 'right';
        return current;
      }`,
    },
    {
      mistake: 'into-the-neck',
      code: `function steer(key, current) {
        if (key === 'w' && current !== 'down') return 'up';
        if (key === 's' && current !== 'up') return 'down';
        if (key === 'a' && current !== 'right') return 'left';
        if (key === 'd') return 'right';
        return current;
      }`,
    },
    {
      mistake: 'key-ignored',
      code: `function steer(key, current) {
        if (key === 'w' && current !== 'down') return 'up';
        if (key === 's' && current !== 'up') return 'down';
        if (key === 'a' && current !== 'right') return 'left';
        if (key === 'd' && current === 'down') return 'right';
        return current;
      }`,
    },
    {
      mistake: 'wrong-turn',
      code: `function steer(key, current) {
        if (key === 'w' && current !== 'down') return 'up';
        if (key === 's' && current !== 'up') return 'down';
        if (key === 'a' && current !== 'right') return 'right';
        if (key === 'd' && current !== 'left') return 'left';
        return current;
      }`,
    },
    {
      mistake: 'half-a-comparison',
      code: `function steer(key, current) {
        if (key == 'w' || 'W') return current == 'down' ? current : 'up';
        if (key == 's' || 'S') return current == 'up' ? current : 'down';
        if (key == 'a' || 'A') return current == 'right' ? current : 'left';
        if (key == 'd' || 'D') return current == 'left' ? current : 'right';
        return current;
      }`,
    },
  ],
  script: [...presses('w'), ...ticks(10), ...presses('s'), ...ticks(10)],
  anyInput(random) {
    const letter = String.fromCharCode(97 + randomIndex(random, 26));
    return [pick(random, [letter, letter, '']), pick(random, DIRECTIONS)];
  },
};
