import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  bucket: ['…', 'console.log(spilt(4, 3));', 'console.log(spilt(8, 5));'],
};
