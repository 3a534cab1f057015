import type { JSX } from 'preact';
import { titleOf } from '#components/classroom/outline.ts';
import { Prose } from '#components/site/Prose.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import type { ClassStore } from './class-store.ts';
import { mistakesIn, type CommonMistake } from './common-mistakes.ts';

interface Props {
  store: ClassStore;
  exerciseId: string;
  mistake: CommonMistake;
}

function Mistake({ store, exerciseId, mistake: { message, pupils } }: Props): JSX.Element {
  const { language } = store.outline;
  const strings = classStrings[language];
  return (
    <li>
      <strong>{strings.pupils(pupils.length)}</strong> <Prose text={message} language={language} />
      <p class="class-names">
        {pupils.map((pupil) => (
          <button type="button" onClick={() => store.open(pupil, exerciseId)}>
            {pupil.label}
          </button>
        ))}
      </p>
    </li>
  );
}

export function Mistakes({ store }: { store: ClassStore }): JSX.Element {
  const { outline } = store;
  const strings = classStrings[outline.language];
  const exercises = outline.courses
    .flatMap(({ exercises, hue }) => exercises.map(({ id }) => ({ id, hue })))
    .map((exercise) => ({
      ...exercise,
      mistakes: mistakesIn(store.troubledBy(exercise.id), exercise.id),
    }))
    .filter(({ mistakes }) => mistakes.length > 0);
  return (
    <section>
      <h2>{strings.mistakesTitle}</h2>
      <p class="classroom-quiet">
        {exercises.length > 0 ? strings.mistakesAbout : strings.noMistakes}
      </p>
      <div class="class-mistakes">
        {exercises.map(({ id, hue, mistakes }) => (
          <div class="card classroom-card" data-hue={hue} data-lesson={id}>
            <h3>{titleOf(outline, id)}</h3>
            <ol>
              {mistakes.map((mistake) => (
                <Mistake store={store} exerciseId={id} mistake={mistake} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}
