import { challengeTo } from '#authoring/challenge.ts';
import { exercise as main } from '../../exercise.ts';
import { crawl } from './solution.ts';

export const exercise = challengeTo(main, {
  solution: crawl,
  edges: () => (main.edges?.() ?? []).filter(([grid]) => grid.flat().includes(3)),
});
