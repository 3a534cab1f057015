import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

const lookUp = (
  blocked: string,
  mayJump: string,
): string => `const afterLanding = (at, blockers) => {
  const flights = ${blocked} ? { 13: [13, 17], 17: [17] } : { 13: [13, 17, 29], 17: [17, 29, 33] };
  return flights[at] ?? (at % 4 === 1 && ${mayJump} ? [at, at + 4] : [at]);
};`;

export const answers: Answers = {
  right: [
    `function afterLanding(position: number, blockers: number): number[] {
  const stops = [position];
  if (position >= 49 || (position - 1) % 4 !== 0) return stops;
  if (position !== 17) stops.push(position + 4);
  if (stops.includes(17) && blockers < 2) {
    stops.push(29);
    if (position === 17) stops.push(33);
  }
  return stops;
}`,
    lookUp('blockers > 1', 'at < 49'),
  ],
  wrong: [
    { mistake: 'no-jump', code: lookUp('blockers > 1', 'false') },
    { mistake: 'line-open', code: lookUp('true', 'at < 49') },
    { mistake: 'jumps-in-lane', code: lookUp('blockers > 1', 'true') },
    { mistake: 'flies-through', code: lookUp('blockers === 2', 'at < 49') },
    { mistake: 'one-blocks', code: lookUp('blockers > 0', 'at < 49') },
    {
      mistake: 'jump-tested-first',
      code: 'const afterLanding = (at) => at % 4 === 1 && at < 49 ? [at, at + 4] : [at];',
    },
    {
      mistake: 'wrong-first-stop',
      code: 'const afterLanding = (at) => at % 4 === 1 ? [at + 4] : [];',
    },
    { mistake: 'one-blocks', code: lookUp('blockers >= (at === 13 ? 1 : 2)', 'at < 49') },
    { mistake: 'own-colour', code: lookUp('blockers > 1', 'at < 49 && at > 1') },
  ],
  script: keepPlaying(3),
  anyInput: (random) => [randomIndex(random, 57) - 1, randomIndex(random, 5)],
};
