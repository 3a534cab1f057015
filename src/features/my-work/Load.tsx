import type { JSX } from 'preact';
import { EncodingChoice } from '#components/site/EncodingChoice.tsx';
import { Intake } from '#components/classroom/Intake.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { ownerName } from '#storage/owner.ts';
import type { Loading, MyWorkStore, Opened } from './my-work-store.ts';

interface QuestionProps {
  store: MyWorkStore;
  opened: Opened;
  question: string;
  /** Each loads the file, under its `name` if it has one. */
  answers: { label: string; name?: string }[];
}

function Question({ store, opened, question, answers }: QuestionProps): JSX.Element {
  return (
    <div class="notice">
      <p>{question}</p>
      <p class="classroom-buttons">
        {answers.map(({ label, name }) => (
          <button type="button" class="button" onClick={() => store.load(opened, name)}>
            {label}
          </button>
        ))}
        <button type="button" class="button" onClick={() => (store.loading.value = undefined)}>
          {myWorkStrings[store.outline.language].cancel}
        </button>
      </p>
    </div>
  );
}

function Outcome({ store, loading }: { store: MyWorkStore; loading: Loading }): JSX.Element {
  const { language } = store.outline;
  const strings = myWorkStrings[language];
  if (loading.kind === 'refused') return <p class="notice">{loading.message}</p>;
  if (loading.kind === 'which-encoding') {
    return (
      <div class="notice">
        <p>{loading.message}</p>
        <EncodingChoice
          language={language}
          onChoose={(encoding) => void store.loadFiles([loading.file], encoding)}
        />
      </div>
    );
  }
  const { opened } = loading;
  const { work, damaged } = opened;
  if (loading.kind === 'loaded') {
    return (
      <p class="notice" data-good={damaged.length + loading.differences.length === 0 || undefined}>
        {strings.loaded(Object.keys(work.lessons).length, Object.keys(work.games).length)}
        {damaged.length > 0 && strings.damaged(damaged.length)}
        {loading.differences.length > 0 && strings.someDiffer}
      </p>
    );
  }
  const typed = store.work.value?.name ?? '';
  const [question, answers] =
    loading.kind === 'whose-work'
      ? [strings.whoseWork(work.name, ownerName()), [{ label: strings.loadAnyway }]]
      : [
          strings.whichName(work.name, typed),
          [work.name, typed].filter(Boolean).map((name) => ({ label: strings.loadAs(name), name })),
        ];
  return <Question store={store} opened={opened} question={question} answers={answers} />;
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
