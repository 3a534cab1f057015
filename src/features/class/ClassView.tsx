import type { JSX } from 'preact';
import { download } from '#browser/download.ts';
import { MAX_FILES_AT_ONCE } from '#common/limits.ts';
import { Intake } from '#components/classroom/Intake.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { AnswerDialog } from './AnswerDialog.tsx';
import { classCsv } from './class-csv.ts';
import type { ClassStore } from './class-store.ts';
import { Concerns } from './Concerns.tsx';
import { Mistakes } from './Mistakes.tsx';
import { Namesakes } from './Namesakes.tsx';
import { Table } from './Table.tsx';
import { Undecoded } from './Undecoded.tsx';

/** The only part that is drawn again for each answer. */
function Status({ store }: { store: ClassStore }): JSX.Element {
  const { outline, pupils } = store;
  const strings = classStrings[outline.language];
  const progress = store.progress.value;
  const count = pupils.value.length;
  const finished = !progress && count > 0;
  const exportCsv = (): void =>
    void download(strings.csvName, classCsv(outline, pupils.value), 'text/csv');
  return (
    <div class="classroom-buttons class-status" data-finished={finished || undefined}>
      <strong role="status">
        {progress ? strings[progress.activity] : finished && strings.finished(count)}
      </strong>
      {progress && (
        <>
          <progress
            aria-label={strings[progress.activity]}
            value={progress.done}
            max={progress.total}
          />
          <span>{strings.stepOf(progress.done, progress.total)}</span>
        </>
      )}
      {finished && (
        <button type="button" class="button primary" data-action="export" onClick={exportCsv}>
          <Icon name="download" />
          {strings.exportCsv}
        </button>
      )}
      {!store.isEmpty && (
        <button type="button" class="button" onClick={() => store.empty()}>
          {strings.startAgain}
        </button>
      )}
    </div>
  );
}

export function ClassView({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const strings = classStrings[language];
  const refusal = store.refusal.value;
  const hasPupils = store.pupils.value.length > 0;
  return (
    <>
      <div class="card classroom-card">
        <Intake
          multiple
          language={language}
          choose={strings.chooseFiles}
          orDrop={strings.orDrop(MAX_FILES_AT_ONCE)}
          onFiles={(files) => store.addFiles(files)}
          onText={(text) => store.addText(text)}
        />
        <div role="alert">{refusal && <p class="notice">{refusal[language]}</p>}</div>
      </div>
      <Status store={store} />
      {store.undecoded.value.length > 0 && <Undecoded store={store} />}
      <Namesakes store={store} />
      {store.concerns.value.length > 0 && <Concerns store={store} />}
      {hasPupils && <Table store={store} />}
      {hasPupils && <Mistakes store={store} />}
      <AnswerDialog store={store} />
    </>
  );
}
