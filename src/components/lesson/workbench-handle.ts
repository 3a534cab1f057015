import { signal, type ReadonlySignal } from '@preact/signals';

/** What the rest of a lesson's page may ask of its workbench. */
export interface WorkbenchHandle {
  /** Whether it is starting or running, when other work would hold it up. */
  readonly busy: ReadonlySignal<boolean>;
  readonly finishedRuns: ReadonlySignal<number>;
  /** The text in the editor. */
  readonly code: ReadonlySignal<string>;
  /** Puts an exercise in the editor. */
  open(slug: string): void;
  /** While this is on, the game is the one that the lesson opens with, whatever has run since. */
  showOpeningGame(isOn: boolean): void;
  markSawSolution(slug: string): void;
}

/** Empty until the workbench's script has run. */
export const pageWorkbench = signal<WorkbenchHandle | undefined>(undefined);
