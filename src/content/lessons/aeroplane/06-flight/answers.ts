import type { Answers } from '#authoring/exercise.ts';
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
    { mistake: 'no-flight', code: lookUp('true', 'at < 49') },
    { mistake: 'jumps-in-lane', code: lookUp('blockers > 1', 'true') },
    { mistake: 'flies-through', code: lookUp('blockers === 2', 'at < 49') },
    { mistake: 'one-blocks', code: lookUp('blockers > 0', 'at < 49') },
    {
      mistake: 'jump-tested-first',
      code: 'const afterLanding = (at) => at % 4 === 1 && at < 49 ? [at, at + 4] : [at];',
    },
    {
      mistake: 'landing-left-out',
      code: 'const afterLanding = (at) => at % 4 === 1 ? [at + 4] : [];',
    },
  ],
  script: keepPlaying(3),
};
