import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  early: ['…', 'console.log(allSixes([6, 6, 6]));', 'console.log(allSixes([6, 2, 6]));'],
};
