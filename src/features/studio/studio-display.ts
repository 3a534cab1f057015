import { signal, type Signal } from '@preact/signals';
import type { Language } from '#common/words.ts';
import type { SteppedFrame } from '#components/program/record-frame.ts';
import type { Problem } from '#runner/protocol/fault.ts';
import type { StudioData } from './studio-data.ts';

/** How the code last fared. */
export interface Outcome {
  /** 'error' did not compile, and 'failed' was stopped by a fault. */
  status: 'playing' | 'failed' | 'error';
  source: string;
  /** While it is playing, this is only a doubt. */
  problem?: Problem;
}

/** What the studio shows. The build renders one of these too, with no studio behind it. */
export class StudioDisplay {
  readonly data: StudioData;
  readonly language: Language;
  /** The editor's text. */
  readonly code: Signal<string>;
  readonly ready = signal(false);
  readonly running = signal(false);
  readonly finishedRuns = signal(0);
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly keepsPlace = signal(false);
  readonly isLarge = signal(false);
  /** Whether a shared game's code has been asked for. */
  readonly showsSharedCode = signal(false);
  readonly stepping = signal<SteppedFrame | 'too-slow' | undefined>(undefined);
  /** The line that drew the shape that was clicked. */
  readonly pickedLine = signal<number | undefined>(undefined);
  readonly isPainting = signal(false);
  readonly dialog = signal<'games' | 'history' | 'share' | 'take-away' | undefined>(undefined);
  /** Whether a part of the page could not be loaded. */
  readonly unreachable = signal(false);

  constructor(data: StudioData) {
    this.data = data;
    this.language = data.language;
    this.code = signal(data.firstGame);
  }
}
