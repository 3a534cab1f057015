import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  either: [
    'function shop(hour: number): string {',
    '  …',
    "  return 'open';",
    '}',
    'console.log(shop(8));',
    'console.log(shop(12));',
  ],
};
