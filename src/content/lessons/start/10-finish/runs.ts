import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  score: ["background('midnightblue');", 'let score = 7;', '…'],
  over: [
    'let lives = 100;',
    'function isOver(): boolean {',
    '  return lives === 0;',
    '}',
    'function update() {',
    '  …',
    '  lives -= 1;',
    '}',
    'function draw() {',
    "  background('ivory');",
    '  text(lives, 20, 20);',
    '}',
  ],
  best: ['let score = 7;', '…'],
};
