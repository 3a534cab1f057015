import type { JSX } from 'preact';
import { classStrings } from '#content/strings/class-table.ts';
import { marksStrings } from '#content/strings/marks.ts';
import { PASS_KINDS } from '#storage/live/marking.ts';
import type { ClassStore } from '../class-store.ts';
import { counted, fullMarks, gameMarksOf, scoreOf } from './points.ts';
import { SchemeForm } from './SchemeForm.tsx';

function Scores({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const strings = marksStrings[language];
  const scheme = store.feed.scheme.value;
  const chosen = counted(store.exercises, scheme);
  if (chosen.length === 0) return <p class="notice">{strings.chooseFirst}</p>;
  return (
    <div class="card class-scores" role="region" aria-label={strings.points} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{classStrings[language].pupil}</th>
            <th scope="col">{strings.pointsOutOf(fullMarks(chosen, scheme))}</th>
            {PASS_KINDS.map((kind) => (
              <th scope="col">{strings.kinds[kind]}</th>
            ))}
            <th scope="col">{strings.gameMarks}</th>
          </tr>
        </thead>
        <tbody>
          {store.pupils.value.map((pupil) => {
            const { points, counts } = scoreOf(pupil, chosen, scheme);
            return (
              <tr key={pupil.key}>
                <th scope="row">{pupil.label}</th>
                <td data-points>{points}</td>
                {PASS_KINDS.map((kind) => (
                  <td>{counts[kind] || ''}</td>
                ))}
                <td>{gameMarksOf(pupil, store.feed)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function Marks({ store }: { store: ClassStore }): JSX.Element {
  const strings = marksStrings[store.outline.language];
  return (
    <div class="class-columns">
      <div>
        <p class="classroom-quiet">{strings.cannotProve}</p>
        <Scores store={store} />
      </div>
      <SchemeForm key={store.room?.line.school.value?.classId} store={store} />
    </div>
  );
}
