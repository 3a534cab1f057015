import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  if: ['let x = 490;', '…'],
  else: ['let lives = 0;', '…'],
  bounce: ['let ballX = 490;', 'let speedX = 2;', '…'],
};
