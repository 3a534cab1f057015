import { goTo } from '#browser/address.ts';
import { pageLanguage } from '#browser/page-data.ts';

/** Shows an entry in place or, if that cannot be loaded, tries its page. */
export async function lookUp(id: string): Promise<void> {
  const language = pageLanguage();
  try {
    await (await import('./show-entry.tsx')).showEntry(id, language);
  } catch {
    goTo({ path: `${language}/reference/`, fragment: id });
  }
}

/** Makes every link that has `data-entry` open in place, unless it is sent to another tab. */
export function watchEntryLinks(life: AbortSignal): void {
  function onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>('a[data-entry]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void lookUp(link.dataset.entry ?? '');
  }
  document.addEventListener('click', onClick, { signal: life });
}
