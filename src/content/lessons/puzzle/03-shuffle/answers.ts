import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

const SWAP = '[deal[i], deal[pick]] = [deal[pick], deal[i]];';

const picking = (pick: string, swap = SWAP): string => `function shuffle(tiles, random) {
  const deal = [...tiles];
  for (let i = deal.length - 1; i > 0; i--) {
    const pick = ${pick};
    ${swap}
  }
  return deal;
}`;

export const answers: Answers = {
  right: [
    `function shuffle(tiles, random) {
      const deal = [];
      while (tiles.length > 0) {
        deal.push(tiles.splice(Math.floor(random() * tiles.length), 1)[0]);
      }
      return deal;
    }`,
    `const shuffle = (tiles: number[]) =>
      tiles
        .map((tile) => ({ tile, key: Math.random() }))
        .sort((a, b) => a.key - b.key)
        .map(({ tile }) => tile);`,
  ],
  wrong: [
    {
      mistake: 'unchanged',
      code: picking('i'),
    },
    {
      mistake: 'never-stays',
      code: picking('Math.floor(random() * i)'),
    },
    {
      mistake: 'any-place',
      code: picking('Math.floor(random() * deal.length)'),
    },
    {
      mistake: 'rounded',
      code: picking('Math.round(random() * i)'),
    },
    {
      mistake: 'lost-tile',
      code: picking(
        'Math.floor(random() * (i + 1))',
        'deal[i] = deal[pick]; deal[pick] = deal[i];',
      ),
    },
    {
      mistake: 'random-sort',
      code: `function shuffle(tiles, random) {
        return tiles.sort(() => random() - 0.5);
      }`,
    },
    {
      mistake: 'wrong-count',
      code: `function shuffle(tiles, random) {
        return tiles.slice(1);
      }`,
    },
    {
      mistake: 'indexes',
      code: `function shuffle(tiles, random) {
        return tiles.map((tile, index) => index);
      }`,
    },
    {
      mistake: 'few-orders',
      code: `function shuffle(tiles, random) {
        const cut = Math.floor(random() * tiles.length);
        return [...tiles.slice(cut), ...tiles.slice(0, cut)];
      }`,
    },
  ],
  script: [...presses('n'), ...ticks(30)],
};
