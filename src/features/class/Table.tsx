import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Legend } from '#components/classroom/Mark.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import type { ClassStore } from './class-store.ts';
import { Row } from './Row.tsx';

/** A large class fits, and a whole school draws no slower than one class. */
const ROWS_A_PAGE = 60;

export function Table({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const strings = classStrings[language];
  const handIns = store.handIns.value;
  const [start, setStart] = useState(0);
  const starts = handIns.map((_, index) => index).filter((index) => index % ROWS_A_PAGE === 0);
  const courses = store.outline.courses.filter((course) =>
    course.exercises.some(({ id }) => handIns.some(({ answers }) => answers.has(id))),
  );
  const exercises = courses.flatMap((course) => course.exercises);
  const hasNamesake = (index: number): boolean =>
    [index - 1, index + 1].some((other) => handIns[other]?.name === handIns[index].name);

  return (
    <section>
      <h2>{strings.tableTitle}</h2>
      <Legend language={language} />
      {starts.length > 1 && (
        <p class="segments" role="group" aria-label={strings.rows}>
          {starts.map((index) => (
            <button type="button" aria-pressed={index === start} onClick={() => setStart(index)}>
              {index + 1}–{Math.min(index + ROWS_A_PAGE, handIns.length)}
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
              {exercises.map(({ title, number, isFirst }) => (
                <th
                  scope="col"
                  class="class-lesson"
                  title={title}
                  data-first={isFirst || undefined}
                >
                  <span>{title}</span>
                  {number}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {handIns.slice(start, start + ROWS_A_PAGE).map((handIn, index) => (
              <Row
                store={store}
                handIn={handIn}
                exercises={exercises}
                namesake={hasNamesake(start + index)}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p class="classroom-quiet">{strings.tableHelp}</p>
    </section>
  );
}
