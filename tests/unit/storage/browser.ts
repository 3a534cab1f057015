import { vi } from 'vitest';

/** Like the real one, its entries are its own properties. */
function fakeStorage(room: { characters: number }): Record<string, string> {
  const entries: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => (Object.hasOwn(entries, key) ? entries[key] : null),
    removeItem: (key: string) => Reflect.deleteProperty(entries, key),
    setItem(key: string, text: string) {
      const used = Object.values({ ...entries, [key]: text }).join('').length;
      if (used > room.characters) throw new DOMException('Full', 'QuotaExceededError');
      entries[key] = text;
    },
    get length() {
      return Object.keys(entries).length;
    },
  };
  return Object.setPrototypeOf(entries, methods);
}

/** Loads the storage layer afresh, as a new page would. */
export async function openPage() {
  vi.resetModules();
  return {
    ...(await import('#storage/game-memory.ts')),
    ...(await import('#storage/game-record.ts')),
    ...(await import('#storage/games.ts')),
    ...(await import('#storage/exercise-work.ts')),
    ...(await import('#storage/live/exchange.ts')),
    ...(await import('#storage/next-pupil.ts')),
    ...(await import('#storage/own-rules.ts')),
    ...(await import('#storage/owner.ts')),
    ...(await import('#storage/restore.ts')),
    ...(await import('#components/work/save-work.ts')),
    ...(await import('#storage/set-aside.ts')),
    ...(await import('#storage/settings.ts')),
    ...(await import('#storage/store.ts')),
    ...(await import('#storage/work.ts')),
  };
}

export async function freshBrowser(stored: Record<string, string> = {}) {
  const room = { characters: Infinity };
  const disk = Object.assign(fakeStorage(room), stored);
  vi.stubGlobal('localStorage', disk);
  vi.stubGlobal('window', new EventTarget());
  return { disk, room, page: await openPage() };
}
