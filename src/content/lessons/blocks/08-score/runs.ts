import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  price: [
    'function price(stickers: number): number {',
    '  …',
    '}',
    'console.log(price(1));',
    'console.log(price(4));',
  ],
};
