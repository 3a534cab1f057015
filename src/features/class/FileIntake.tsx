import type { JSX } from 'preact';
import { MAX_FILES_AT_ONCE } from '#common/limits.ts';
import { Intake } from '#components/classroom/Intake.tsx';
import { isLive } from '#components/live/api.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { roomStrings } from '#content/strings/room.ts';
import type { ClassStore } from './class-store.ts';

export function FileIntake({ store }: { store: ClassStore }): JSX.Element {
  const { files } = store;
  const { language } = store.outline;
  const strings = classStrings[language];
  const refusal = files.refusal.value;
  const needsKey = !import.meta.env.SSR && isLive() && !store.live;
  return (
    <div class="card classroom-card">
      {needsKey && <p class="notice">{roomStrings[language].needsKey}</p>}
      <p>{strings.aboutFiles}</p>
      <Intake
        multiple
        language={language}
        choose={strings.chooseFiles}
        orDrop={strings.orDrop(MAX_FILES_AT_ONCE)}
        onFiles={(chosen) => files.addFiles(chosen)}
        onText={(text) => files.addText(strings.pasted, text)}
      />
      <div role="alert">
        {refusal && <p class="notice">{refusal[language]}</p>}
        {files.cupboard.hasFailed.value && !files.isEmpty && (
          <p class="notice">{strings.notKept}</p>
        )}
      </div>
    </div>
  );
}
