import { effect } from '@preact/signals';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';

/** If the lab is busy for this long, the figures go ahead without it. */
const LONGEST_WAIT_MS = 3000;

/**
 * Settles once the lab is neither starting nor running. Figures wait for this: they have their still
 * pictures, and on a slow PC would hold up the game or the verdict.
 */
export async function labAtRest(): Promise<void> {
  let stopWatching: (() => void) | undefined;
  await new Promise<void>((done) => {
    setTimeout(done, LONGEST_WAIT_MS);
    stopWatching = effect(() => {
      if (pageWorkbench.value?.busy.value === false) done();
    });
  });
  stopWatching?.();
}
