/** The browser's storage, made safe: what it refuses is held in memory until the page closes. */

export type Trouble = 'denied' | 'full';

const PREFIX = 'tgl:';

/** Changes that the browser refused. Undefined stands for a removal. */
const unsaved = new Map<string, string | undefined>();
/** Keys whose stored text must not be written over. */
const guarded = new Set<string>();
const listeners = new Set<() => void>();
/** Keys of unsaved work that has not been put in a file either. */
const atRisk = new Set<string>();

function attempt<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

function persist(key: string, text: string | undefined): boolean {
  const done = attempt((storage) => {
    if (text === undefined) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, text);
    return true;
  });
  return done ?? false;
}

export function readText(key: string): string | undefined {
  if (unsaved.has(key)) return unsaved.get(key);
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Undefined removes the key. Says whether the change will outlive the page. */
export function writeText(key: string, text: string | undefined): boolean {
  const saved = !guarded.has(key) && persist(key, text);
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
  if (!saved && text !== undefined && /^(lesson|game|rules):/.test(key)) atRisk.add(key);
  else atRisk.delete(key);
  for (const listener of listeners) listener();
  return saved;
}

/** Leaves a key's stored text as it is, and keeps this page's changes to it in memory. */
export function guard(key: string): void {
  guarded.add(key);
}

export function keysUnder(start: string): string[] {
  const stored = attempt((storage) => Object.keys(storage)) ?? [];
  const ours = stored
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unsaved.keys()])]
    .filter((key) => key.startsWith(start) && readText(key) !== undefined)
    .sort();
}

export function removeAllExcept(start: string): void {
  for (const key of guarded) unsaved.delete(key);
  guarded.clear();
  for (const key of keysUnder('')) if (!key.startsWith(start)) writeText(key, undefined);
}

/** Why work will not outlive this page, if it will not. */
export function storageTrouble(): Trouble | undefined {
  const size = attempt((storage) => storage.length);
  if (size === undefined) return 'denied';
  if (![...unsaved.values()].some((text) => text !== undefined)) return undefined;
  // Some private modes offer a store with no room at all.
  return size === 0 ? 'denied' : 'full';
}

/** Whether closing the page would lose code. */
export function hasWorkAtRisk(): boolean {
  return atRisk.size > 0;
}

export function noteSavedToFile(): void {
  atRisk.clear();
}

/** Hears every change that this page makes. */
export function onWrite(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Tells this page that a live class has changed the work under it. */
export function announceOutsideWrite(): void {
  window.dispatchEvent(new Event('storage'));
}

/** Hears when another tab may have changed something. A sleeping page is told on waking. */
export function onOutsideWrite(listener: () => void): () => void {
  if (typeof window === 'undefined') return () => undefined;
  const events = ['storage', 'pageshow', 'focus'];
  for (const event of events) window.addEventListener(event, listener);
  return () => events.forEach((event) => window.removeEventListener(event, listener));
}
