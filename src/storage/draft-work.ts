import { withSpare, type DraftRecord } from './draft-record.ts';
import { onOutsideWrite } from './store.ts';

/** One page's hold on one draft, which other tabs may be editing too. Nothing here throws. */
export interface DraftWork<Kept extends DraftRecord = DraftRecord> {
  read(): Kept;
  /** Call it on every edit. It has saved by the time it returns. */
  saveDraft(code: string): void;
  /** Keeps code beside the draft, where the history offers it. `earlier` is its last keystroke's. */
  keepSpare(code: string, earlier?: string): void;
  /** Another tab changed the draft, and the listener must show it. Undefined means there is none. */
  onOutsideChange(listener: (draft: string | undefined) => void): () => void;
  close(): void;
}

export function openDraftWork<Kept extends DraftRecord>(
  read: () => Kept,
  write: (record: Kept) => void,
): DraftWork<Kept> {
  const listeners = new Set<(draft: string | undefined) => void>();
  // Staleness is judged by the text that this page last saw, since clocks cannot be trusted.
  let shown = read().draft;
  let staleEdit: string | undefined;
  /** Only a spare that the last call added may be replaced: any other is kept for its own sake. */
  let replaceable: string | undefined;

  function catchUp(): void {
    const { draft } = read();
    if (draft === shown || listeners.size === 0) return;
    shown = draft;
    staleEdit = undefined;
    for (const listener of listeners) listener(draft);
  }

  function keepSpare(code: string, earlier?: string): void {
    const record = read();
    const replaced = earlier === replaceable ? earlier : undefined;
    const spares = record.spares.filter((spare) => spare.code !== replaced);
    replaceable = spares.some((spare) => spare.code === code) ? undefined : code;
    write(withSpare({ ...record, spares }, { code, at: Date.now() }));
  }

  function saveDraft(code: string): void {
    const record = read();
    if (record.draft === shown || record.draft === undefined) {
      shown = code;
      write({ ...record, draft: code, editedAt: Date.now() });
      return;
    }
    keepSpare(code, staleEdit);
    staleEdit = code;
    // The editor is still in the middle of this edit.
    queueMicrotask(catchUp);
  }

  const stopWatching = onOutsideWrite(catchUp);
  return {
    read,
    saveDraft,
    keepSpare,
    onOutsideChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      stopWatching();
      listeners.clear();
    },
  };
}
