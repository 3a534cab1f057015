import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '#components/classroom/outline.ts';
import { Prose } from '#components/site/Prose.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import type { ClassStore } from './class-store.ts';

const AT_A_TIME = 50;

export function Concerns({ store }: { store: ClassStore }): JSX.Element {
  const { outline } = store;
  const strings = classStrings[outline.language];
  const concerns = store.concerns.value;
  const [shown, setShown] = useState(AT_A_TIME);
  const title = strings.problemsTitle(concerns.length);
  return (
    <section class="notice class-concerns">
      <h2>{title}</h2>
      <ul tabIndex={0} aria-label={title}>
        {concerns.slice(0, shown).map(({ who, exerciseId, message }) => (
          <li>
            <strong>{who}</strong>{' '}
            {exerciseId && <span class="class-where">{titleOf(outline, exerciseId)}</span>}{' '}
            <Prose text={message} language={outline.language} />
          </li>
        ))}
      </ul>
      {concerns.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + AT_A_TIME)}>
          {strings.showMore}
        </button>
      )}
    </section>
  );
}
