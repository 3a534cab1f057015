import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import type { TeacherLine } from '#components/live/teacher-line.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { liveStrings } from '#content/strings/live.ts';
import { roomStrings } from '#content/strings/room.ts';
import { labelsOf } from '#storage/live/names.ts';
import type { Enrolled } from '#storage/live/replies.ts';
import { Confirm } from '../Confirm.tsx';
import { ListIntake } from './ListIntake.tsx';
import { NameForm } from './NameForm.tsx';

interface Props {
  line: TeacherLine;
  language: Language;
}

function Entry({
  line,
  language,
  pupil,
  label,
}: Props & { pupil: Enrolled; label: string }): JSX.Element {
  const strings = roomStrings[language];
  const pupilId = pupil.id;
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        {pupil.hasPin ? (
          <button
            type="button"
            class="button"
            data-action="reset-pin"
            onClick={() => void line.command({ do: 'reset-pin', pupilId })}
          >
            {strings.resetPin}
          </button>
        ) : (
          <span class="classroom-quiet">{strings.noPin}</span>
        )}
      </td>
      <td>
        <NameForm
          action={strings.rename}
          name={pupil.name}
          language={language}
          onName={(name) => void line.command({ do: 'rename-pupil', pupilId, name })}
        />{' '}
        <Confirm
          action={strings.remove}
          warning={strings.beforeRemoving(label)}
          language={language}
          onYes={() => void line.command({ do: 'remove-pupil', pupilId })}
        />
      </td>
    </tr>
  );
}

/** Who is in the open class, and who may join it. */
export function ClassList({ line, language }: Props): JSX.Element | null {
  const strings = roomStrings[language];
  const school = line.school.value;
  if (!school) return null;
  const { classId, pupils, anyoneMayJoin } = school;
  const name = school.classes.find(({ id }) => id === classId)?.name;
  const title = name || liveStrings[language].unnamedClass;
  const labels = labelsOf(pupils);
  return (
    <div class="class-columns" key={classId}>
      <section class="card classroom-card class-list">
        <h2>{title}</h2>
        <div class="classroom-buttons">
          <NameForm
            action={strings.renameClass}
            name={name}
            language={language}
            onName={(name) => void line.command({ do: 'rename-class', classId, name })}
          />
          <Confirm
            action={strings.removeClass}
            warning={strings.beforeRemovingClass(title, pupils.length)}
            language={language}
            onYes={() => void line.command({ do: 'remove-class', classId })}
          />
        </div>
        <label class="class-extra">
          <input
            type="checkbox"
            checked={anyoneMayJoin}
            onChange={() =>
              void line.command({ do: 'let-anyone-join', classId, anyoneMayJoin: !anyoneMayJoin })
            }
          />
          {strings.anyoneMayJoin}
        </label>
        {pupils.length > 0 && (
          <table>
            <thead>
              <tr>
                <th scope="col">{classStrings[language].pupil}</th>
                <th scope="col">{liveStrings[language].pin}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {pupils.map((pupil, at) => (
                <Entry key={pupil.id} {...{ line, language, pupil }} label={labels[at]} />
              ))}
            </tbody>
          </table>
        )}
      </section>
      <ListIntake
        language={language}
        onList={(list) => line.command({ do: 'add-list', classId, list })}
      />
    </div>
  );
}
