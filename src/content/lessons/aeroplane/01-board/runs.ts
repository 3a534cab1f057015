import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  ticket: ['…', 'console.log(ticket(0));', 'console.log(ticket(12));', 'console.log(ticket(13));'],
};
