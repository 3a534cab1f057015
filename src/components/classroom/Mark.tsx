import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { progressStrings } from '#content/strings/progress.ts';
import type { Progress } from '#storage/exercise-work.ts';

type Kind = Progress | 'lapsed' | 'unchecked';

/** Each kind has a shape of its own, drawn by CSS. The words for it belong beside it. */
export function Mark({ kind }: { kind: Kind }): JSX.Element {
  return <span class="work-mark" data-mark={kind} aria-hidden="true" />;
}

interface LegendProps {
  language: Language;
  more?: Partial<Record<Kind, string>>;
}

export function Legend({ language, more }: LegendProps): JSX.Element {
  return (
    <ul class="work-legend">
      {Object.entries({ ...progressStrings[language], ...more }).map(([kind, words]) => (
        <li>
          <Mark kind={kind as Kind} /> {words}
        </li>
      ))}
    </ul>
  );
}
