import { frame } from '#games/snake/rules/frame.ts';
import { practiceGame } from '../shared/practice.ts';

export const game = practiceGame({
  rules: { frame },
  pace: 'fast',
  move: (snake, key, rules) => ({ snake: rules.frame(snake, key) }),
});
