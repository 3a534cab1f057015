import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';
import { anyBoard } from '../boards.ts';
import { factorial } from './chance.ts';

const SWAP = '[deal[i], deal[pick]] = [deal[pick], deal[i]];';

const picking = (pick: string, swap = SWAP): string => `function shuffle(tiles, random) {
  const deal = [...tiles];
  for (let i = deal.length - 1; i > 0; i--) {
    const pick = ${pick};
    ${swap}
  }
  return deal;
}`;

/**
 * Whether each order of the tiles comes up about as often as the others, over 1,000 deals for each.
 * The counts then have a standard deviation of 32 at most.
 */
function dealsEvenly(answer: (...args: unknown[]) => unknown, tiles: number[]): boolean {
  const random = seededRandom(tiles.length);
  const orders = factorial(tiles.length);
  const counts = new Map<string, number>();
  for (let deal = 0; deal < 1000 * orders; deal++) {
    const order = String(answer([...tiles], random));
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  return (
    counts.size === orders && [...counts.values()].every((seen) => Math.abs(seen - 1000) < 140)
  );
}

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
      mistake: 'stranger',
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
    { mistake: 'never-first', code: picking('Math.floor(random() * i + 1)') },
    { mistake: 'always-first', code: picking('Math.floor(random()) * (i + 1)') },
    { mistake: 'none-stayed', code: picking('Math.floor(Math.random() * i)') },
  ],
  script: [...presses('n'), ...ticks(30)],
  anyInput: (random) => [anyBoard(random).slice(randomIndex(random, 9)), random],
  isAlsoRight: (answer) =>
    [2, 3, 4, 5].every((count) => dealsEvenly(answer, [6, 0, 8, 3, 1].slice(0, count))),
};
