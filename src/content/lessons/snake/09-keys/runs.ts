import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  guard: [
    'function turn(key: string, current: string): string {',
    '  …',
    '  return current;',
    '}',
    "console.log(turn('w', 'left'));",
    "console.log(turn('w', 'down'));",
  ],
};
