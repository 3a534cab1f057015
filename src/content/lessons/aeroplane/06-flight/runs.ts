import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = { ladder: ['…', 'console.log(climb(20));', 'console.log(climb(21));'] };
