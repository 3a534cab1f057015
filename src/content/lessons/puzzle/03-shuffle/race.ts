import { randomIndex, type Random } from '#games/engine/random.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';

/** A way to find the numbers 0 to 8 in a random order. It shows what it has after each draw. */
export type Racer = (random: Random) => Generator<number[]>;

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function* redrawAll(random: Random): Generator<number[]> {
  let drawn: number[] = [];
  while (new Set(drawn).size < 9) {
    drawn = [...(drawn.length === 9 ? [] : drawn), randomIndex(random, 9)];
    yield drawn;
  }
}

/** The article's way. It draws from ten numbers, though only nine are of any use. */
export function* markTaken(random: Random, range = 10): Generator<number[]> {
  const waiting = [...NUMBERS];
  let drawn: number[] = [];
  while (drawn.length < 9) {
    const pick = randomIndex(random, range);
    if (pick < 9 && waiting[pick] !== -1) {
      drawn = [...drawn, waiting[pick]];
      waiting[pick] = -1;
    }
    yield drawn;
  }
}

/** The game's shuffle, stopped after the given draws: from then on each tile picks itself. */
export function shuffledSoFar(tiles: number[], draws: number[]): number[] {
  const left = [...draws];
  return shuffle(tiles, () => left.shift() ?? 0.999);
}

export function* fisherYates(random: Random): Generator<number[]> {
  const draws: number[] = [];
  while (draws.length < 8) {
    draws.push(random());
    const settled = shuffledSoFar(NUMBERS, draws).reverse();
    yield draws.length === 8 ? settled : settled.slice(0, draws.length);
  }
}

/** How far a racer gets with at most `allowed` random numbers. */
export function progressOf(
  racer: Racer,
  random: Random,
  allowed = Infinity,
): { drawn: number[]; used: number; done: boolean } {
  let [drawn, used]: [number[], number] = [[], 0];
  for (const next of racer(random)) {
    if (used === allowed) return { drawn, used, done: false };
    drawn = next;
    used++;
  }
  return { drawn, used, done: true };
}
