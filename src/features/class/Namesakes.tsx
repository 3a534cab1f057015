import type { JSX } from 'preact';
import { classStrings } from '#content/strings/class-table.ts';
import type { ClassStore } from './class-store.ts';

/** Asks about files that have one name, and nothing else to show that they are one pupil's. */
export function Namesakes({ store }: { store: ClassStore }): JSX.Element | null {
  const strings = classStrings[store.outline.language];
  const inDoubt = store.pupils.value.filter(
    ({ name, label }) => label !== name || store.files.isJoined(name),
  );
  const names = [...new Set(inDoubt.map(({ name }) => name))];
  if (names.length === 0) return null;
  return (
    <section class="notice class-question" data-namesakes>
      <h2>{strings.namesakesTitle}</h2>
      <p>{strings.namesakesAbout}</p>
      <p class="classroom-buttons">
        {names.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={store.files.isJoined(name)}
              onChange={(event) => store.files.join(name, event.currentTarget.checked)}
            />{' '}
            {strings.onePupil(name)}
          </label>
        ))}
      </p>
    </section>
  );
}
