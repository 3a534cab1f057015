import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  'exercises/double/starter.ts': ['…', 'console.log(double(3));'],
};
