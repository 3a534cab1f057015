import { BUSY_LAB } from '#features/lab/busy.ts';

/** If the lab is busy for this long, the figures go ahead without it. */
const LONGEST_WAIT_MS = 3000;

/**
 * Settles once the lab is neither starting nor running. Figures wait for this: they have their still
 * pictures, and on a slow PC would hold up the game or the verdict.
 */
export function labAtRest(): Promise<void> {
  const lab = document.querySelector('[data-lab]');
  const isBusy = (): boolean => !!lab?.matches(BUSY_LAB);
  return new Promise((done) => {
    if (!lab || !isBusy()) return done();
    const changes = new MutationObserver(() => isBusy() || finish());
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    changes.observe(lab, { attributeFilter: ['data-status'] });

    function finish(): void {
      changes.disconnect();
      clearTimeout(timer);
      done();
    }
  });
}
