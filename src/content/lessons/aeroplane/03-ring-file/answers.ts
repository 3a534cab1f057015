import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

const inPairs = (fields: string): string => `function parseRing(lines) {
  const ring = [];
  for (let i = 0; i < lines.length; i += 2) ring.push({ ${fields} });
  return ring;
}`;

export const answers: Answers = {
  right: [
    inPairs('x: +lines[i], y: parseFloat(lines[i + 1])'),
    `const parseRing = (lines: string[]): Point[] => {
  const ring = [];
  while (lines.length) ring.push({ x: Number(lines.shift()), y: Number(lines.shift()) });
  return ring;
};`,
  ],
  wrong: [
    { mistake: 'x-never-read', code: inPairs('x: 0, y: Number(lines[i / 2])') },
    { mistake: 'swapped', code: inPairs('y: Number(lines[i]), x: Number(lines[i + 1])') },
    { mistake: 'same-line', code: inPairs('x: Number(lines[i]), y: Number(lines[i])') },
    { mistake: 'decimals-lost', code: inPairs('x: parseInt(lines[i]), y: parseInt(lines[i + 1])') },
    { mistake: 'x-read-late', code: inPairs('x: i ? +lines[i - 1] : 0, y: +lines[i]') },
    { mistake: 'line-used-twice', code: inPairs('x: +lines[i / 2], y: +lines[i / 2 + 1]') },
    { mistake: 'wrong-point', code: inPairs('x: Math.round(lines[i] * 2) / 2, y: +lines[i + 1]') },
  ],
  script: keepPlaying(1),
  anyInput(random) {
    const line = (): string => (17 * random()).toFixed(randomIndex(random, 4));
    return [Array.from({ length: 2 + 2 * randomIndex(random, 60) }, line)];
  },
};
