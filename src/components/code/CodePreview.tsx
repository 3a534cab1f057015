import type { JSX } from 'preact';
import { lineMarkup } from './line-markup.ts';

/** More than anyone reads in a preview, and little enough to highlight at once. */
const MOST_SHOWN = 6000;

export function CodePreview({ code }: { code: string }): JSX.Element {
  const shown = code.length > MOST_SHOWN ? `${code.slice(0, MOST_SHOWN)}…` : code.trimEnd();
  const __html = lineMarkup(shown).join('\n');
  return (
    <pre class="code-preview" tabIndex={0} translate={false} dangerouslySetInnerHTML={{ __html }} />
  );
}
