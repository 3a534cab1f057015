import type { JSX } from 'preact';
import { download } from '#browser/download.ts';
import { MAX_FILES_AT_ONCE } from '#common/limits.ts';
import { Intake } from '#components/classroom/Intake.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { AnswerDialog } from './AnswerDialog.tsx';
import { classCsv } from './class-csv.ts';
import type { Register } from './class-store.ts';
import { Concerns } from './Concerns.tsx';
import { Mistakes } from './Mistakes.tsx';
import { Table } from './Table.tsx';

/** The only part that is drawn again for each answer. */
function Status({ register }: { register: Register }): JSX.Element {
  const { outline, handIns, concerns } = register;
  const strings = classStrings[outline.language];
  const progress = register.progress.value;
  const count = handIns.value.length;
  const finished = !progress && count > 0;
  const exportCsv = (): void =>
    download(strings.csvName, classCsv(outline, handIns.value), 'text/csv');
  return (
    <div class="classroom-buttons class-status" data-finished={finished || undefined}>
      <strong role="status">
        {progress ? strings[progress.stage] : finished && strings.finished(count)}
      </strong>
      {progress && (
        <>
          <progress
            aria-label={strings[progress.stage]}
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
      {count + concerns.value.length > 0 && (
        <button type="button" class="button" onClick={() => register.empty()}>
          {strings.startAgain}
        </button>
      )}
    </div>
  );
}

export function ClassView({ register }: { register: Register }): JSX.Element {
  const { language } = register.outline;
  const strings = classStrings[language];
  const hasPupils = register.handIns.value.length > 0;
  return (
    <>
      <div class="card classroom-card">
        <Intake
          multiple
          language={language}
          choose={strings.chooseFiles}
          orDrop={strings.orDrop(MAX_FILES_AT_ONCE)}
          onFiles={(files) => register.addFiles(files)}
          onText={(text) => register.addText(text)}
        />
        <div role="alert">
          {register.refusal.value && <p class="notice">{register.refusal.value}</p>}
        </div>
      </div>
      <Status register={register} />
      {register.concerns.value.length > 0 && <Concerns register={register} />}
      {hasPupils && <Table register={register} />}
      {hasPupils && <Mistakes register={register} />}
      <AnswerDialog register={register} />
    </>
  );
}
