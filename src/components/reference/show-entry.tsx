import { render } from 'preact';
import { createElement } from '#browser/create-element.ts';
import type { Language } from '#common/words.ts';
import '#components/code/code.css';
import '#components/example/example.element.ts';
import '#components/example/listing.css';
import '#components/site/dialog.css';
import { Dialog } from '#components/site/Dialog.tsx';
import { referenceStrings } from '#content/strings/reference.ts';
import { entryHref, loadEntries } from './entry-data.ts';
import './entry.css';
import { EntryBody } from './EntryBody.tsx';

/** Opens an entry over the page, which keeps its place, its game and its code. */
export async function showEntry(id: string, language: Language): Promise<void> {
  const entry = (await loadEntries(language)).find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`The reference has no "${id}".`);
  const host = document.body.appendChild(createElement('div', 'entry-dialog'));
  function close(): void {
    render(null, host);
    host.remove();
  }
  render(
    <Dialog title={entry.title} language={language} onClose={close}>
      <EntryBody entry={entry} language={language} />
      <p class="entry-onwards">
        <a href={entryHref(id, language)}>{referenceStrings[language].openPage}</a>
      </p>
    </Dialog>,
    host,
  );
}
