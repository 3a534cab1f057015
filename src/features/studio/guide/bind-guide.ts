import type { Example } from '#content/studio/guide.ts';
import type { Studio } from '../studio.ts';
import { firstNewLine, insertExample } from './insert-example.ts';

/** Puts an example in the code as one edit, and points to it. */
export function insertInto(studio: Studio, example: Example): void {
  const before = studio.editor.getCode();
  const after = insertExample(before, example);
  studio.editor.replace(after);
  studio.markLine('step', firstNewLine(before, after) || undefined, after);
}

/** Brings the buttons of Guide.astro to life. */
export function bindGuide(
  guide: HTMLElement,
  card: HTMLElement,
  studio: Studio,
  signal: AbortSignal,
): void {
  function onClick({ target }: MouseEvent): void {
    const button = target instanceof Element ? target.closest('button') : null;
    if (button?.dataset.action === 'print') print();
    if (!button?.dataset.insert) return;
    insertInto(studio, JSON.parse(button.dataset.insert) as Example);
    // On a phone the guide is far below the code.
    card.scrollIntoView({ block: 'nearest' });
  }
  guide.addEventListener('click', onClick, { signal });
}
