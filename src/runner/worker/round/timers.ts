import { KIT_LIMITS } from '#kit/limits.ts';
import { OverLimit } from './over-limit.ts';

/** Sixtieths of a second do not add up exactly. */
const ROUNDING_MS = 0.001;

interface Timer {
  due: number;
  /** Missing if it goes off only once. */
  every?: number;
  action(): void;
}

/** `setTimeout` and `setInterval`, on the game's clock. */
export class Timers {
  private readonly timers = new Map<unknown, Timer>();
  private lastId = 0;

  get isIdle(): boolean {
    return this.timers.size === 0;
  }

  add(action: () => void, now: number, ms: number, repeats: boolean): number {
    if (this.timers.size >= KIT_LIMITS.timers) throw new OverLimit('timers');
    // With no wait at all, a timer that sets another would never let the frame end.
    const wait = Math.max(1, ms);
    this.timers.set(++this.lastId, { action, due: now + wait, every: repeats ? wait : undefined });
    return this.lastId;
  }

  clear(id: unknown): void {
    this.timers.delete(id);
  }

  /** Sets off those that are due, in the order in which they were made. */
  run(now: number): void {
    for (const [id, timer] of this.timers) {
      while (this.timers.has(id) && timer.due <= now + ROUNDING_MS) {
        if (timer.every) timer.due += timer.every;
        else this.timers.delete(id);
        timer.action.call(undefined);
      }
    }
  }
}
