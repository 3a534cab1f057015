import { startup } from '#games/snake/rules/startup.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { practiceGame } from '../shared/practice.ts';

export const game = practiceGame({
  rules: { startup },
  pace: 'step',
  opening: (rules) => ({ grid: rules.startup(ROWS, COLS), direction: 'right' }),
});
