import type { Answers } from '#authoring/exercise.ts';
import type { Plane } from '#games/aeroplane/types.ts';
import { randomIndex } from '#games/engine/random.ts';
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
    { mistake: 'compares-positions', code: bySquares('one.position === two.position') },
    { mistake: 'apart', code: bySquares('a === b || one.position === two.position') },
    { mistake: 'own-plane', code: bySquares('a !== -1 && a === b') },
    { mistake: 'both-off-ring', code: bySquares('a === b && one.player !== two.player') },
    {
      mistake: 'square-0-left-out',
      code: bySquares('a > 0 && a === b && one.player !== two.player'),
    },
    { mistake: 'misses', code: bySquares('a >= 0 && a === b && one.player < two.player') },
    {
      mistake: 'off-ring',
      code: bySquares(
        'a >= 0 && a === (13 * two.player + two.position) % 52 && one.player !== two.player',
      ),
    },
  ],
  script: keepPlaying(3),
  anyInput(random) {
    const planeFrom = (lowest: number): Plane => ({
      player: randomIndex(random, 4),
      position: lowest + randomIndex(random, 56 - lowest),
    });
    const attacker = planeFrom(-1);
    // Planes seldom meet by chance, so half of the pairs are whole quarter laps apart.
    const spacing = random() < 0.5 ? 13 : 1;
    let other = planeFrom(-2);
    while ((other.position - attacker.position) % spacing !== 0) other = planeFrom(-2);
    return [attacker, other];
  },
};
