import type { Saved } from '../../protocol/round.ts';

/**
 * Decides which of a round's saves are stored. A round that goes back past a save and takes another
 * course has forgotten that save, and could write a worse score over it. So it stores no more.
 */
export class SaveKeeper {
  private known: Saved;
  private lastSavedAt = -1;
  private hasForgotten = false;

  constructor(atStart: Saved) {
    this.known = atStart;
  }

  /** All that follows frame `at` may now turn out differently. */
  changeAfter(at: number): void {
    this.hasForgotten ||= at < this.lastSavedAt;
  }

  /** What to store of the values as they stand at frame `at`. */
  take(saved: Saved, at: number): Saved | 'not-kept' | undefined {
    if (this.hasForgotten) return 'not-kept';
    if (at <= this.lastSavedAt) return undefined;
    const changed = Object.entries(saved).filter(([name, json]) => this.known[name] !== json);
    this.known = saved;
    this.lastSavedAt = at;
    return Object.fromEntries(changed);
  }
}
