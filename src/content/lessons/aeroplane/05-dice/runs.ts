import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = { week: ['…', 'console.log(nextDay(2));', 'console.log(nextDay(6));'] };
