import type { JSX } from 'preact';
import { siteStrings } from '#content/ui/site.ts';
import type { Language } from '#games/engine/words.ts';
import type { Progress } from '#storage/lesson-work.ts';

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
