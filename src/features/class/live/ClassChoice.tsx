import type { JSX } from 'preact';
import type { TeacherLine } from '#components/live/teacher-line.ts';
import { liveStrings } from '#content/strings/live.ts';
import { roomStrings } from '#content/strings/room.ts';
import type { ClassStore } from '../class-store.ts';
import { NameForm } from './NameForm.tsx';

/** Which class is in the room, or else the teacher's files, and any trouble with the folder. */
export function ClassChoice({
  store,
  line,
}: {
  store: ClassStore;
  line: TeacherLine;
}): JSX.Element {
  const { language } = store.outline;
  const strings = roomStrings[language];
  const school = line.school.value;
  const source = (showsFiles: boolean, words: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={store.showsFiles.value === showsFiles}
      onClick={() => (store.showsFiles.value = showsFiles)}
    >
      {words}
    </button>
  );
  return (
    <div class="class-choice">
      <div class="classroom-buttons">
        <div class="segments" role="group" aria-label={strings.source}>
          {source(false, liveStrings[language].liveClass)}
          {source(true, strings.files)}
        </div>
        {store.room && school && (
          <>
            <label>
              {strings.inTheRoom}{' '}
              <select
                value={school.classId}
                onChange={({ currentTarget: { value } }) =>
                  void line.command({ do: 'open-class', classId: value })
                }
              >
                {school.classes.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name || liveStrings[language].unnamedClass}
                  </option>
                ))}
              </select>
            </label>
            <NameForm
              action={strings.addClass}
              language={language}
              onName={(name) => {
                store.view.value = 'list';
                void line.command({ do: 'add-class', name });
              }}
            />
          </>
        )}
      </div>
      <div role="alert">
        {school?.troubles.map((trouble) => (
          <p class="notice">{trouble[language]}</p>
        ))}
      </div>
    </div>
  );
}
