import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { Legend, Mark } from '#components/classroom/Mark.tsx';
import {
  exerciseHref,
  isCore,
  type CourseOutline,
  type ExerciseOutline,
} from '#components/classroom/outline.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { progressStrings } from '#content/strings/progress.ts';
import { emptyRecord, progressIn } from '#storage/exercise-record.ts';
import type { Progress } from '#storage/exercise-work.ts';
import type { MyWorkStore } from './my-work-store.ts';

function Course({ store, course }: { store: MyWorkStore; course: CourseOutline }): JSX.Element {
  const { language } = store.outline;
  const strings = myWorkStrings[language];
  const markOf = ({ id }: ExerciseOutline): Progress =>
    progressIn(store.work.value?.lessons[id] ?? emptyRecord());
  const passedOf = (exercises: ExerciseOutline[]): string =>
    strings.passedOf(
      exercises.filter((each) => markOf(each).startsWith('passed')).length,
      exercises.length,
    );
  function item(exercise: ExerciseOutline): JSX.Element {
    const words = progressStrings[language][markOf(exercise)];
    return (
      <li data-lesson={exercise.id} title={words}>
        <Mark kind={markOf(exercise)} />
        <a href={exerciseHref(exercise, language)}>{exercise.title}</a>
        <span class="visually-hidden">{words}</span>
      </li>
    );
  }
  const core = course.exercises.filter(isCore);
  const extra = course.exercises.filter((exercise) => !isCore(exercise));
  return (
    <div class="card classroom-card my-course" data-hue={course.hue}>
      <h3>{course.title}</h3>
      <p class="classroom-quiet">{passedOf(core)}</p>
      <ol>{core.map(item)}</ol>
      <details>
        <summary class="classroom-quiet">{strings.extra(passedOf(extra))}</summary>
        <ol>{extra.map(item)}</ol>
      </details>
    </div>
  );
}

function Games({ store }: { store: MyWorkStore }): JSX.Element | null {
  const { language } = store.outline;
  const games = Object.entries(store.work.value?.games ?? {});
  if (games.length === 0) return null;
  return (
    <div class="card classroom-card my-games">
      <h3>{myWorkStrings[language].gamesTitle}</h3>
      <ul>
        {games.map(([id, { title }]) => (
          <li>
            <a href={hrefTo(`${language}/studio/`, { query: `game=${encodeURIComponent(id)}` })}>
              {title}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Contents({ store }: { store: MyWorkStore }): JSX.Element {
  const { language, courses } = store.outline;
  const strings = myWorkStrings[language];
  const setAside = store.work.value?.setAside ?? [];
  return (
    <section>
      <h2>{strings.progressTitle}</h2>
      <p class="classroom-quiet">{strings.safari}</p>
      <Legend language={language} />
      <div class="my-courses">
        {courses.map((course) => (
          <Course store={store} course={course} />
        ))}
      </div>
      <Games store={store} />
      {setAside.length > 0 && (
        <details class="card classroom-card my-aside">
          <summary>{strings.asideTitle(setAside.length)}</summary>
          <p>{strings.asideAbout}</p>
          {setAside.map(({ key, text }) => (
            <label>
              <code>{key}</code>
              <textarea readOnly rows={3} value={text} />
            </label>
          ))}
        </details>
      )}
    </section>
  );
}
