import type { KitLimit } from '#kit/limits.ts';

/** Thrown at the call that would go past one of the kit's limits. */
export class OverLimit {
  readonly limit: KitLimit;

  constructor(limit: KitLimit) {
    this.limit = limit;
  }
}
