import type { Answers } from '#authoring/exercise.ts';
import { keepPlaying } from '../situation.ts';

const bySquares = (answer: string): string => `const isHit = (one, two) => {
  const [a, b] = [one, two].map((plane) => toAbsolute(plane.player, plane.position));
  return ${answer};
};`;

export const answers: Answers = {
  right: [
    bySquares('a >= 0 && a === b && one.player !== two.player'),
    `function isHit(attacker: Plane, other: Plane): boolean {
  for (const plane of [attacker, other]) {
    if (plane.position < 0 || plane.position > 49) return false;
  }
  const gap = 13 * (attacker.player - other.player) + attacker.position - other.position;
  return attacker.player != other.player && gap % 52 == 0;
}`,
  ],
  wrong: [
    { mistake: 'misses', code: bySquares('one.position === two.position') },
    { mistake: 'compares-positions', code: bySquares('a === b || one.position === two.position') },
    { mistake: 'own-plane', code: bySquares('a !== -1 && a === b') },
    { mistake: 'both-off-ring', code: bySquares('a === b && one.player !== two.player') },
  ],
  script: keepPlaying(3),
};
