import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '#components/classroom/outline.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { Dialog } from '#components/site/Dialog.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import type { ClassStore } from './class-store.ts';
import { Running } from './Running.tsx';

/** Two answers for the projector. It covers the whole page, where the names are. */
export function SideBySide({ store }: { store: ClassStore }): JSX.Element | null {
  const { outline } = store;
  const { language } = outline;
  const strings = classStrings[language];
  const exhibits = store.exhibits.value;
  const [runs, setRuns] = useState(false);
  const close = (): void => void (store.exhibits.value = []);
  if (exhibits.length === 0) return null;
  if (exhibits.length === 1) {
    return (
      <p class="notice notice-bar class-waiting" role="status">
        <span>{strings.chooseSecond}</span>
        <button type="button" class="button" onClick={close}>
          {myWorkStrings[language].cancel}
        </button>
      </p>
    );
  }
  const titles = new Set(exhibits.map(({ exerciseId }) => titleOf(outline, exerciseId)));
  return (
    <div class="class-projected">
      <Dialog title={[...titles].join(' / ')} language={language} onClose={close}>
        <label class="class-extra">
          <input type="checkbox" checked={runs} onChange={() => setRuns(!runs)} />
          {strings.runBoth}
        </label>
        <div class="class-pair">
          {exhibits.map(({ exerciseId, code }, at) => (
            <section>
              <h3>{'AB'[at]}</h3>
              {runs && (
                <Running
                  code={code}
                  exercise={store.exercises.find(({ id }) => id === exerciseId)}
                  language={language}
                />
              )}
              <CodePreview numbered code={code} />
            </section>
          ))}
        </div>
      </Dialog>
    </div>
  );
}
