const BEAT_MS = 250;

let tell: (() => void) | undefined;
let last = 0;

export function onHeartbeat(listener: () => void): void {
  tell = listener;
}

/** Called between the reader's calls, so the watchdog can tell slow work from a stuck worker. */
export function heartbeat(): void {
  const now = Date.now();
  if (now - last < BEAT_MS) return;
  last = now;
  tell?.();
}
