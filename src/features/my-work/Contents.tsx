import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { Legend, Mark } from '#components/classroom/Mark.tsx';
import { exerciseHref, type CourseOutline } from '#components/classroom/outline.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { siteStrings } from '#content/strings/site.ts';
import { emptyRecord, progressIn } from '#storage/exercise-record.ts';
import type { MyWorkStore } from './my-work-store.ts';

function Course({ store, course }: { store: MyWorkStore; course: CourseOutline }): JSX.Element {
  const { language } = store.outline;
  const marks = course.exercises.map(({ id }) =>
    progressIn(store.work.value?.lessons[id] ?? emptyRecord()),
  );
  const passed = marks.filter((mark) => mark.startsWith('passed')).length;
  return (
    <div class="card classroom-card my-course" data-hue={course.hue}>
      <h3>{course.title}</h3>
      <p class="classroom-quiet">{myWorkStrings[language].passedOf(passed, marks.length)}</p>
      <ol>
        {course.exercises.map((exercise, index) => (
          <li data-lesson={exercise.id} title={siteStrings[language].progress[marks[index]]}>
            <Mark kind={marks[index]} />
            <a href={exerciseHref(exercise, language)}>{exercise.title}</a>
            <span class="visually-hidden">{siteStrings[language].progress[marks[index]]}</span>
          </li>
        ))}
      </ol>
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
