import type { JSX } from 'preact';
import { isCore, type CourseOutline } from '#components/classroom/outline.ts';
import { marksStrings } from '#content/strings/marks.ts';
import { PASS_KINDS } from '#storage/live/marking.ts';
import type { ClassStore } from '../class-store.ts';
import { counted } from './points.ts';
import { PointsField } from './PointsField.tsx';

function Course({ store, course }: { store: ClassStore; course: CourseOutline }): JSX.Element {
  const strings = marksStrings[store.outline.language];
  const scheme = store.feed.scheme.value;
  function tick(ids: string[], label: string): JSX.Element {
    const isOn = ids.every((id) => scheme.exercises.includes(id));
    const others = scheme.exercises.filter((id) => !ids.includes(id));
    const exercises = isOn ? others : [...others, ...ids];
    return (
      <label class="class-extra">
        <input
          type="checkbox"
          checked={isOn}
          onChange={() => store.feed.setScheme({ ...scheme, exercises })}
        />
        {label}
      </label>
    );
  }
  const core = course.exercises.filter(isCore).map(({ id }) => id);
  return (
    <details data-hue={course.hue} data-course={course.id}>
      <summary>
        <strong>{course.title}</strong> {strings.chosen(counted(course.exercises, scheme).length)}
      </summary>
      {tick(core, strings.allCore)}
      {course.exercises.map(({ id, number, title }) => tick([id], `${number} ${title}`))}
    </details>
  );
}

/** Which exercises count, and for how much. */
export function SchemeForm({ store }: { store: ClassStore }): JSX.Element {
  const strings = marksStrings[store.outline.language];
  const scheme = store.feed.scheme.value;
  return (
    <section class="card classroom-card class-scheme">
      <h2>{strings.schemeTitle}</h2>
      {store.outline.courses.map((course) => (
        <Course key={course.id} store={store} course={course} />
      ))}
      <h3>{strings.pointsTitle}</h3>
      <div class="class-kinds">
        {PASS_KINDS.map((kind) => (
          <PointsField
            required
            label={strings.kinds[kind]}
            value={scheme.points[kind]}
            onChange={(value = 0) =>
              store.feed.setScheme({ ...scheme, points: { ...scheme.points, [kind]: value } })
            }
          />
        ))}
      </div>
    </section>
  );
}
