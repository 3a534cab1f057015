import { melody, type Note } from '../engine/sound.ts';
import { timetable } from './events/timing.ts';
import { FINISH } from './match/positions.ts';
import type { State } from './state.ts';

const LEGS = {
  takeOff: melody([55, 59, 62, 67, 74], 0.06),
  rebound: melody([55], 0.07, 'square'),
  jump: melody([67, 72, 79], 0.07),
  fly: melody([60, 64, 67, 72, 76, 79, 84], 0.08, 'sine'),
  crash: melody([50, 46, 41], 0.12, 'square'),
};
const HIT = melody([71, 65, 59, 53, 47], 0.05, 'square');
const HOME = melody([72, 76, 79, 84], 0.09);
const WIN = melody([67, 72, 76, 79, 0, 76, 79, 84], 0.13);

export function sounds(before: State, after: State): Note[] {
  const { step } = after;
  if (step === before.step) return [];
  if (step.kind === 'won') return WIN;
  if (step.kind === 'rolling' && step.age % 5 === 0) {
    return melody([48 + (step.age % 7)], 0.025, 'square');
  }
  if (step.kind !== 'moving') return [];
  return timetable(step.plan).flatMap((leg, index, legs) => {
    if (step.age === leg.begins) {
      return leg.kind === 'hop' ? melody([64 + 2 * index], 0.06, 'sine') : LEGS[leg.kind];
    }
    if (step.age !== leg.ends) return [];
    if (leg.hits.length > 0) return HIT;
    return leg.to === FINISH && index === legs.length - 1 ? HOME : [];
  });
}
