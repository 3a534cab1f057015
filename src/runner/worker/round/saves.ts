import { KIT_LIMITS } from '#kit/limits.ts';
import type { Saved } from '../../protocol/round.ts';
import { OverLimit } from './over-limit.ts';

/** A round's own copy of the saved values. The page decides which changes are stored. */
export class Saves {
  hasChanged = false;
  private values: Map<string, string>;

  constructor(saved: Saved) {
    this.values = new Map(Object.entries(saved));
  }

  save(name: string, value: unknown): void {
    const json = JSON.stringify(value);
    if (json === this.values.get(name)) return;
    const values = new Map(this.values).set(name, json);
    if (values.size > KIT_LIMITS.savedNames) throw new OverLimit('savedNames');
    if ([...values].flat().join('').length > KIT_LIMITS.savedCharacters) {
      throw new OverLimit('savedCharacters');
    }
    this.values = values;
    this.hasChanged = true;
  }

  load(name: string): unknown {
    const json = this.values.get(name);
    return json === undefined ? undefined : JSON.parse(json);
  }

  get all(): Saved {
    return Object.fromEntries(this.values);
  }
}
