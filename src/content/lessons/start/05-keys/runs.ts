import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  key: [
    'let x = 40;',
    'function update() {',
    '  …',
    '}',
    'function draw() {',
    "  background('ivory');",
    '  circle(x, 180, 20);',
    '}',
  ],
  stop: [
    'let x = 200;',
    'function update() {',
    '  …',
    '}',
    'function draw() {',
    "  background('ivory');",
    '  rect(x, 180, 80, 10);',
    '}',
  ],
};
