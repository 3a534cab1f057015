import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '#browser/download.ts';
import { Icon } from '#components/site/Icon.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { labStrings } from '#content/strings/lab.ts';
import { marksStrings } from '#content/strings/marks.ts';
import { csvForExcel } from '#storage/csv.ts';
import type { ClassStore } from './class-store.ts';
import { Confirm } from './Confirm.tsx';
import { progressSheet, workbookSheets } from './marks/sheets.ts';

/** A live class is always having a few runs checked, which is no news. */
const FEW = 20;

function Exports({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const [hasFailed, setHasFailed] = useState(false);

  async function exportCsv(): Promise<void> {
    await store.grader.finished();
    download(classStrings[language].csvName, csvForExcel(progressSheet(store)), 'text/csv');
  }

  async function exportWorkbook(): Promise<void> {
    const [{ workbookOf }] = await Promise.all([
      import('#storage/xlsx.ts'),
      store.grader.finished(),
    ]);
    const workbook = await workbookOf(workbookSheets(store));
    download(marksStrings[language].workbookName, workbook, workbook.type);
  }

  return (
    <>
      <button
        type="button"
        class="button primary"
        data-action="export-xlsx"
        onClick={() => exportWorkbook().catch(() => setHasFailed(true))}
      >
        <Icon name="download" />
        {marksStrings[language].exportWorkbook}
      </button>
      <button type="button" class="button" data-action="export" onClick={exportCsv}>
        {classStrings[language].exportCsv}
      </button>
      {hasFailed && <p class="notice">{labStrings[language].unreachable}</p>}
    </>
  );
}

export function Status({ store }: { store: ClassStore }): JSX.Element {
  const { language } = store.outline;
  const strings = classStrings[language];
  const reading = store.feed.reading.value;
  const busy = reading ?? store.grader.progress.value;
  const progress = busy && store.room && busy.total - busy.done <= FEW ? undefined : busy;
  const activity = strings[reading ? 'reading' : 'checking'];
  const count = store.pupils.value.length;
  const summary = store.room ? strings.pupils(count) : strings.finished(count);
  return (
    <div class="classroom-buttons class-status" data-finished={(!busy && count > 0) || undefined}>
      <strong role="status">{progress ? activity : count > 0 && summary}</strong>
      {progress && (
        <>
          <progress aria-label={activity} value={progress.done} max={progress.total} />
          <span>{strings.stepOf(progress.done, progress.total)}</span>
        </>
      )}
      {!progress && count > 0 && <Exports store={store} />}
      {!store.room && !store.files.isEmpty && (
        <Confirm
          action={strings.startAgain}
          warning={strings.beforeEmptying}
          language={language}
          onYes={() => store.files.empty()}
        />
      )}
    </div>
  );
}
