import { hrefTo } from '#browser/address.ts';
import { loadAsset } from '#browser/assets.ts';
import type { Language } from '#common/words.ts';

/** An entry of the reference, in one language. */
export interface EntryData {
  id: string;
  title: string;
  code: string[];
  isKit: boolean;
  what: string;
  example?: string;
  mistake?: string;
  scratch?: string;
  python?: string;
  lesson: { id: string; title: string };
}

export function entryHref(id: string, language: Language): string {
  return hrefTo(`${language}/reference/`, { fragment: id });
}

export async function loadEntries(language: Language): Promise<EntryData[]> {
  return JSON.parse(await loadAsset(`${language}/reference/entries.json`));
}
