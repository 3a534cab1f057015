const MINUTE_MS = 60_000;

/** How often something may happen, for each key, in a stretch of time. */
export class Allowance {
  private readonly most: number;
  private readonly minutes: number;
  private readonly used = new Map<string, { count: number; ends: number }>();

  constructor(most: number, minutes: number) {
    this.most = most;
    this.minutes = minutes;
  }

  /** 0 if there is some left. */
  minutesToWait(key: string): number {
    const { count = 0, ends = 0 } = this.used.get(key) ?? {};
    return count < this.most ? 0 : Math.max(0, Math.ceil((ends - Date.now()) / MINUTE_MS));
  }

  use(key: string): void {
    const now = Date.now();
    for (const [other, { ends }] of this.used) if (ends <= now) this.used.delete(other);
    const { count = 0, ends = now + this.minutes * MINUTE_MS } = this.used.get(key) ?? {};
    this.used.set(key, { count: count + 1, ends });
  }
}
