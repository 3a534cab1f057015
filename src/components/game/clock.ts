import { TICKS_PER_SECOND } from '#games/engine/game.ts';

/** Time past this in one frame is a stall, and is not caught up. */
const LONGEST_FRAME_MS = 100;

/**
 * The clock ticks this long after a frame was due, so that a key which just missed it is in the next.
 * It also waits to ask for the next: once asked, Chromium holds a worker's answer to a key until then.
 */
const REST_MS = 4;

/** Turns display frames, at whatever rate they come, into game ticks. */
export class TickCounter {
  private last: number | undefined;
  // Starting half-way keeps a 60 Hz display's jitter from giving frames of 0 and 2 ticks.
  private owed = 0.5;

  ticksAt(now: number, speed: number): number {
    const elapsed = Math.min(now - (this.last ?? now), LONGEST_FRAME_MS);
    this.last = now;
    this.owed += (elapsed * speed * TICKS_PER_SECOND) / 1000;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    return ticks;
  }
}

/** Calls `onTicks` as time passes, until the returned function is called. */
export function startClock(speed: () => number, onTicks: (ticks: number) => void): () => void {
  const counter = new TickCounter();
  let rest: ReturnType<typeof setTimeout> | undefined;
  let request = requestAnimationFrame(function frame(now) {
    const tick = (): void => {
      request = requestAnimationFrame(frame);
      const ticks = counter.ticksAt(now, speed());
      if (ticks > 0) onTicks(ticks);
    };
    const restLeft = now + REST_MS - performance.now();
    // To rest after a late frame would lose the next one too.
    if (restLeft > 0) rest = setTimeout(tick, restLeft);
    else tick();
  });
  return () => {
    clearTimeout(rest);
    cancelAnimationFrame(request);
  };
}
