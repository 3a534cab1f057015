import type { Answers } from '#authoring/exercise.ts';
import { exercise } from './exercise.ts';

export const answers: Partial<Answers> = {
  anyInput: exercise.generate,
  right: [
    'function shuffle(tiles, random) { const by = 1 + Math.floor(random() * (tiles.length - 1)); return tiles.map((_, i) => tiles[(i + by) % tiles.length]); }',
  ],
};
