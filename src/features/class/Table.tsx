import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Legend } from '#components/classroom/Mark.tsx';
import { isCore } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { roomStrings } from '#content/strings/room.ts';
import type { ClassStore } from './class-store.ts';
import { answerOf } from './pupil.ts';
import { Row } from './Row.tsx';

/** A large class fits, and a whole school draws no slower than one class. */
const ROWS_A_PAGE = 60;

export function Table({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const strings = classStrings[language];
  const pupils = store.pupils.value;
  const [chosen, setStart] = useState(0);
  // Joining namesakes can take the last page away.
  const start = chosen < pupils.length ? chosen : 0;
  const starts = pupils.map((_, index) => index).filter((index) => index % ROWS_A_PAGE === 0);
  const [showsAll, setShowsAll] = useState(false);
  const courses = store.outline.courses
    .filter((course) =>
      course.exercises.some(({ id }) => pupils.some((pupil) => answerOf(pupil, id))),
    )
    .map((course) => ({
      ...course,
      exercises: course.exercises.filter((each) => showsAll || isCore(each)),
    }));
  const exercises = courses.flatMap((course) => course.exercises);
  const firsts = courses.map((course) => course.exercises[0]);

  return (
    <section>
      <h2>{strings.tableTitle}</h2>
      <Legend language={language} more={{ lapsed: strings.marks.lapsed }} />
      <label class="class-extra">
        <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} />
        {strings.showExtra}
      </label>
      {starts.length > 1 && (
        <p class="segments" role="group" aria-label={strings.rows}>
          {starts.map((index) => (
            <button type="button" aria-pressed={index === start} onClick={() => setStart(index)}>
              {index + 1}–{Math.min(index + ROWS_A_PAGE, pupils.length)}
            </button>
          ))}
        </p>
      )}
      <div class="card class-scroll" role="region" aria-label={strings.tableTitle} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                {strings.pupil}
              </th>
              {store.room && (
                <th scope="col" rowSpan={2} class="class-where-now">
                  {roomStrings[language].where}
                </th>
              )}
              <th scope="col" rowSpan={2} class="class-total">
                {strings.passed}
              </th>
              {courses.map(({ title, hue, exercises }) => (
                <th scope="colgroup" colSpan={exercises.length} class="class-course" data-hue={hue}>
                  {title}
                </th>
              ))}
            </tr>
            <tr>
              {exercises.map((exercise) => (
                <th
                  scope="col"
                  class="class-lesson"
                  title={exercise.title}
                  data-role={exercise.role}
                  data-first={firsts.includes(exercise) || undefined}
                >
                  <span>{exercise.title}</span>
                  {exercise.number}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.slice(start, start + ROWS_A_PAGE).map((pupil) => (
              <Row key={pupil.key} {...{ store, pupil, exercises, firsts }} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="classroom-quiet class-help">{strings.tableHelp}</p>
    </section>
  );
}
