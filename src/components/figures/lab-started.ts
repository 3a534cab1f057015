/** If the lab is this slow to start, the figures go ahead without it. */
const LONGEST_WAIT_MS = 3000;

/** Figures wait for this: they have their still pictures, and on a slow PC would hold the game up. */
export function labStarted(): Promise<void> {
  const lab = document.querySelector<HTMLElement>('[data-lab]');
  return new Promise((done) => {
    const look = (): void => {
      if (lab?.dataset.status !== 'loading') done();
    };
    look();
    if (lab) new MutationObserver(look).observe(lab, { attributeFilter: ['data-status'] });
    setTimeout(done, LONGEST_WAIT_MS);
  });
}
