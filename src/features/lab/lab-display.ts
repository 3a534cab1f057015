import { signal } from '@preact/signals';
import type { Checked } from '#runner/host/check-code.ts';
import type { Problem } from '#runner/protocol/fault.ts';
import type { Report } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED } from '#runner/protocol/printed.ts';
import type { Trace } from '#runner/protocol/trace.ts';
import type { LabData } from './lab-data.ts';

/** A finished Run. `report` is the check on show, and `problem` goes with it. */
export interface Result extends Checked {
  source: string;
  report?: Report;
  count: number;
}

/** What a lab shows. The build renders one of these too, with no lab behind it. */
export class LabDisplay {
  readonly data: LabData;
  readonly ready = signal(false);
  readonly running = signal(false);
  /** Whether something that the lab needs could not be loaded. */
  readonly unreachable = signal(false);
  readonly result = signal<Result | undefined>(undefined);
  readonly mine = signal(false);
  /** Which code the game's worker holds besides the finished rule. */
  readonly loaded = signal<'nothing' | 'buggy' | 'yours'>('nothing');
  readonly playProblem = signal<Problem | undefined>(undefined);
  readonly printedInPlay = signal(NOTHING_PRINTED);
  readonly stepping = signal<{ trace: Trace; source: string } | undefined>(undefined);
  /** The code that Reset replaced, until the next edit. */
  readonly beforeReset = signal<string | undefined>(undefined);

  constructor(data: LabData) {
    this.data = data;
    if (data.buggy) this.loaded.value = 'buggy';
    this.mine.value = !!data.buggy;
  }
}
