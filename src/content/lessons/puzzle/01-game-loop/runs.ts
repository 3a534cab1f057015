import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  greet: ['…', "console.log(greet('Ada'));"],
  type: ['…', "const way: Direction = 'left';"],
};
