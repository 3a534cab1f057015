import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { syncState } from '#components/live/sync-state.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { liveStrings } from '#content/strings/live.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { saveWorkFile } from '#components/work/save-work.ts';
import { ownerName } from '#storage/owner.ts';
import type { MyWorkStore } from './my-work-store.ts';
import { NameField } from './NameField.tsx';

/** Saving and clearing are two presses, since a page cannot tell whether a download was blocked. */
function Confirm({ store, onClose }: { store: MyWorkStore; onClose(): void }): JSX.Element {
  const { language } = store.outline;
  const strings = myWorkStrings[language];
  const sync = syncState.value;
  const field = useRef<HTMLInputElement>(null);
  // The name in the page's field may be the next pupil's, typed over this work.
  const [asksName] = useState(() => !ownerName());
  const [message, setMessage] = useState('');

  function save(event: Event): void {
    event.preventDefault();
    if (!store.work.value?.name) {
      setMessage(strings.needName);
      field.current?.focus();
      return;
    }
    const { fileName, fits } = saveWorkFile();
    setMessage(fits ? strings.saved(fileName) : strings.tooLarge);
  }

  return (
    <Dialog title={strings.nextPupil} language={language} onClose={onClose}>
      <p>
        {sync
          ? liveStrings[language][sync === 'saved' ? 'safeToLeave' : 'notSafeToLeave']
          : strings.nextWarning}
      </p>
      <form id="save-first" onSubmit={save}>
        {asksName && <NameField store={store} label={strings.whoMadeIt} field={field} />}
      </form>
      <div role="status">{message && <p class="notice">{message}</p>}</div>
      <form method="dialog" class="classroom-buttons">
        <button form="save-first" class="button primary">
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
        <button
          type="button"
          data-action="next-pupil"
          class="button"
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
        >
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
