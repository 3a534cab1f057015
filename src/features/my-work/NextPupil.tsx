import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '#components/site/Dialog.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { saveWorkFile } from '#components/work/save-work.ts';
import type { MyWorkStore } from './my-work-store.ts';

/** Saving and clearing are two presses, since a page cannot tell whether a download was blocked. */
function Confirm({ store, onClose }: { store: MyWorkStore; onClose(): void }): JSX.Element {
  const { language } = store.outline;
  const strings = myWorkStrings[language];
  const [saved, setSaved] = useState<ReturnType<typeof saveWorkFile>>();
  return (
    <Dialog title={strings.nextPupil} language={language} onClose={onClose}>
      <p>{strings.nextWarning}</p>
      <div role="status">
        {saved && (
          <p class="notice">{saved.fits ? strings.saved(saved.fileName) : strings.tooLarge}</p>
        )}
      </div>
      <form method="dialog" class="classroom-buttons">
        <button type="button" class="button primary" onClick={() => setSaved(saveWorkFile())}>
          {strings.saveFirst}
        </button>
        <button class="button" data-action="clear" onClick={() => store.clear()}>
          {strings.clear}
        </button>
        <button class="button quiet">{strings.cancel}</button>
      </form>
    </Dialog>
  );
}

export function NextPupil({ store }: { store: MyWorkStore }): JSX.Element {
  const strings = myWorkStrings[store.outline.language];
  const [asking, setAsking] = useState(false);
  const cleared = store.turn.value > 0 && !store.loading.value && !store.name.value;
  return (
    <section class="card classroom-card">
      <h2>{strings.nextTitle}</h2>
      <p>{strings.nextAbout}</p>
      <p>
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {strings.nextPupil}
        </button>
      </p>
      <div role="status">
        {cleared && (
          <p class="notice" data-good>
            {strings.cleared}
          </p>
        )}
      </div>
      {asking && <Confirm store={store} onClose={() => setAsking(false)} />}
    </section>
  );
}
