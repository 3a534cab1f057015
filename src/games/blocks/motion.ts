import type { Motion } from './state.ts';

export const THUD_TICKS = 14;
export const BURST_TICKS = 54;

/** Closes part of a gap on every tick, so that a move starts fast and ends softly. */
function ease(gap: number): number {
  return Math.abs(gap) < 0.03 ? 0 : Math.round(gap * 600) / 1000;
}

function older<Effect extends { age: number }>(effect: Effect | null, life: number): Effect | null {
  return effect && effect.age < life ? { ...effect, age: effect.age + 1 } : null;
}

export function animate({ lag, spin, thud, burst }: Motion): Motion {
  return {
    lag: { row: ease(lag.row), col: ease(lag.col) },
    spin: ease(spin),
    thud: older(thud, THUD_TICKS),
    burst: older(burst, BURST_TICKS),
  };
}

export function isMoving(motion: Motion): boolean {
  return motion.thud !== null || motion.burst !== null;
}
