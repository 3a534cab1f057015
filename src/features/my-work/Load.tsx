import type { JSX } from 'preact';
import { Intake } from '#components/classroom/Intake.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import type { MyWorkStore, Loading } from './my-work-store.ts';

function Outcome({ store, loading }: { store: MyWorkStore; loading: Loading }): JSX.Element {
  const strings = myWorkStrings[store.outline.language];
  if (loading.kind === 'refused') return <p class="notice">{loading.message}</p>;
  const { work, damaged } = loading.opened;
  if (loading.kind === 'loaded') {
    return (
      <p class="notice" data-good={damaged.length + loading.differences.length === 0 || undefined}>
        {strings.loaded(Object.keys(work.lessons).length)}
        {damaged.length > 0 && strings.damaged(damaged.length)}
        {loading.differences.length > 0 && strings.someDiffer}
      </p>
    );
  }
  return (
    <div class="notice">
      <p>{strings.someoneElse(work.name, store.name.value)}</p>
      <p class="classroom-buttons">
        <button type="button" class="button" onClick={() => store.load(loading.opened)}>
          {strings.loadAnyway}
        </button>
        <button type="button" class="button" onClick={() => (store.loading.value = undefined)}>
          {strings.cancel}
        </button>
      </p>
    </div>
  );
}

export function Load({ store }: { store: MyWorkStore }): JSX.Element {
  const { language } = store.outline;
  const strings = myWorkStrings[language];
  return (
    <section class="card classroom-card">
      <h2>{strings.loadTitle}</h2>
      <Intake
        language={language}
        choose={strings.chooseFile}
        orDrop={strings.orDrop}
        onFiles={(files) => void store.loadFiles(files)}
        onText={(text) => store.loadText(text)}
      />
      <div role="status" data-loading>
        {store.loading.value && <Outcome store={store} loading={store.loading.value} />}
      </div>
    </section>
  );
}
