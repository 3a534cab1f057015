const DELAY_MS = 200;
const due = new Set<() => void>();

function runDue(): void {
  const actions = [...due];
  due.clear();
  for (const action of actions) action();
}

/**
 * Makes a function that runs `action` once, a little after the first of many calls. All that are
 * waiting run together, so the page is drawn once for them.
 */
export function soon(action: () => void): () => void {
  return () => {
    if (due.size === 0) setTimeout(runDue, DELAY_MS);
    due.add(action);
  };
}
