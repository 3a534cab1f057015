import type { Leg, Plan } from '../match/plan.ts';

// How long each thing takes, in ticks.
export const ROLL_TICKS = 26;
export const SHOW_TICKS = 16;
export const FALL_TICKS = 30;
const LEG_TICKS = { takeOff: 22, hop: 8, rebound: 8, jump: 22, fly: 40, crash: FALL_TICKS };

export interface TimedLeg extends Leg {
  from: number;
  begins: number;
  ends: number;
}

export function timetable(plan: Plan): TimedLeg[] {
  let from = plan.from;
  let begins = 0;
  return plan.legs.map((leg) => {
    const timed = { ...leg, from, begins, ends: begins + LEG_TICKS[leg.kind] };
    from = leg.to;
    begins = timed.ends;
    return timed;
  });
}

/** A move lasts until its plane has landed, and all that it hit have fallen. */
export function ticksFor(plan: Plan): number {
  return Math.max(...timetable(plan).map((leg) => leg.ends + (leg.hits.length ? FALL_TICKS : 0)));
}
