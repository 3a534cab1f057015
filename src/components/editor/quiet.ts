const ACTIVITY = ['keydown', 'pointerdown', 'pointerup', 'wheel', 'input'];

/**
 * Resolves once `milliseconds` have passed with no input and no download finishing, and `isBusy`
 * says no. It never resolves after `signal` aborts.
 */
export function whenQuiet(
  milliseconds: number,
  isBusy: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return;
    const listeners = new AbortController();
    const downloads = new PerformanceObserver(wait);
    let timer = 0;
    let isDragging = false;

    function stop(): void {
      clearTimeout(timer);
      downloads.disconnect();
      listeners.abort();
    }

    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (isDragging || isBusy()) return wait();
        stop();
        resolve();
      }, milliseconds);
    }

    function onPointer(event: PointerEvent): void {
      isDragging = event.buttons !== 0;
    }

    const options = { capture: true, passive: true, signal: listeners.signal };
    for (const type of ACTIVITY) addEventListener(type, wait, options);
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      addEventListener(type, onPointer, options);
    }
    signal.addEventListener('abort', stop, options);
    downloads.observe({ type: 'resource' });
    wait();
  });
}
