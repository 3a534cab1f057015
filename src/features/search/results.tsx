import { render, type JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { loadAsset } from '#browser/assets.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { isForInputMethod } from '#browser/input-method.ts';
import { pageLanguage } from '#browser/page-data.ts';
import type { IndexedPage } from '#common/search-index.ts';
import { searchStrings } from '#content/strings/search.ts';
import { find, type Hit, type Run } from './find.ts';

function Marked({ runs }: { runs: Run[] }): JSX.Element {
  return <>{runs.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text))}</>;
}

function Result({ hit: { page, passage, title, excerpt } }: { hit: Hit }): JSX.Element {
  const place = [page.course, passage?.heading].filter(Boolean).join(' · ');
  return (
    <li>
      <a href={hrefTo(page.path, { fragment: page.entry?.id ?? passage?.anchor })}>
        <strong>
          <Marked runs={title} />
        </strong>{' '}
        <small>{place}</small>{' '}
        <span>
          {excerpt.length > 0 ? (
            <Marked runs={excerpt} />
          ) : (
            searchStrings[pageLanguage()].tuckedAway
          )}
        </span>
      </a>
    </li>
  );
}

/** Fetches the index, then keeps the dialog's results in step with its field. */
export async function showResults(dialog: HTMLElement, signal: AbortSignal): Promise<void> {
  const strings = searchStrings[pageLanguage()];
  const pages = JSON.parse(await loadAsset(`search/${pageLanguage()}.json`)) as IndexedPage[];
  if (signal.aborted) return;
  const field = findChild<HTMLInputElement>(dialog, 'input');
  const status = findChild(dialog, '[role="status"]');
  const list = findChild(dialog, '.search-results');

  function searchFor(example: string): void {
    field.value = example;
    field.focus();
    update();
  }

  function update(): void {
    const query = field.value.trim();
    const hits = find(pages, query);
    const outcome = hits.length > 0 ? strings.found(hits.length) : strings.nothing(query);
    status.textContent = query ? outcome : strings.invitation;
    const examples = strings.examples.map((example) => (
      <button type="button" class="button" onClick={() => searchFor(example)}>
        {example}
      </button>
    ));
    const results = hits.map((hit) => (
      <Result key={hit.page.entry?.id ?? hit.page.path} hit={hit} />
    ));
    render(query ? <ol>{results}</ol> : <div class="search-examples">{examples}</div>, list);
    list.scrollTop = 0;
  }

  function moveFocus(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || isForInputMethod(event)) return;
    event.preventDefault();
    const stops = [field, ...list.querySelectorAll<HTMLElement>('a, button')];
    const at = stops.findIndex((stop) => stop === event.target);
    stops.at((at + step) % stops.length)?.focus();
  }

  // Half-typed pinyin is not yet a query.
  field.addEventListener('input', (event) => (event as InputEvent).isComposing || update(), {
    signal,
  });
  field.addEventListener('compositionend', update, { signal });
  dialog.addEventListener('keydown', moveFocus, { signal });
  dialog.addEventListener('submit', () => list.querySelector('a')?.click(), { signal });
  onLeave(signal, () => render(null, list));
  update();
}
