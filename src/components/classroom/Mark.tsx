import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { siteStrings } from '#content/strings/site.ts';
import type { Progress } from '#storage/exercise-work.ts';

/** Each kind has a shape of its own, drawn by CSS. The words for it belong beside it. */
export function Mark({ kind }: { kind: Progress | 'unchecked' }): JSX.Element {
  return <span class="work-mark" data-mark={kind} aria-hidden="true" />;
}

export function Legend({ language }: { language: Language }): JSX.Element {
  return (
    <ul class="work-legend">
      {Object.entries(siteStrings[language].progress).map(([kind, words]) => (
        <li>
          <Mark kind={kind as Progress} /> {words}
        </li>
      ))}
    </ul>
  );
}
