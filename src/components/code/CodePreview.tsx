import type { JSX } from 'preact';
import { lineMarkup } from './line-markup.ts';

/** More than anyone reads in a preview, and little enough to highlight at once. */
const MOST_SHOWN = 6000;

interface Props {
  code: string;
  numbered?: boolean;
  /** Counted from 1. */
  markedLine?: number;
}

export function CodePreview({ code, numbered, markedLine }: Props): JSX.Element {
  const shown = code.length > MOST_SHOWN ? `${code.slice(0, MOST_SHOWN)}…` : code.trimEnd();
  return (
    <pre class="code-preview" data-numbered={numbered} tabIndex={0} translate={false}>
      {lineMarkup(shown).map((line, index, { length }) => (
        <span
          data-marked={index + 1 === markedLine || undefined}
          dangerouslySetInnerHTML={{ __html: index + 1 < length ? `${line}\n` : line }}
        />
      ))}
    </pre>
  );
}
