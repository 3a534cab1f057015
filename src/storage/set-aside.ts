import { guard, keysUnder, readText, writeText } from './store.ts';

/** Text that could not be used, or was replaced, kept exactly as it was found. */
export interface SetAside {
  /** Where it was stored, such as 'lesson:blocks/rotate'. */
  key: string;
  text: string;
}

const START = 'aside:';

/** Says whether the copy will outlive the page. */
export function keepAside({ key, text }: SetAside): boolean {
  for (let slot = 1; ; slot++) {
    const place = `${START}${slot}:${key}`;
    const taken = readText(place);
    if (taken === undefined || taken === text) return writeText(place, text);
  }
}

/** Frees the entry's key for new work. With no room for a copy, the original stays where it is. */
export function moveAside(entry: SetAside): void {
  if (!keepAside(entry)) guard(entry.key);
  writeText(entry.key, undefined);
}

export function listSetAside(): SetAside[] {
  return keysUnder(START).map((place) => ({
    key: place.replace(/^aside:\d+:/, ''),
    text: readText(place) ?? '',
  }));
}
