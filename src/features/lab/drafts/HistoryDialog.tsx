import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { formatTime } from '#common/format-time.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { Dialog } from '#components/site/Dialog.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { draftDialogStrings } from '#content/strings/draft-dialogs.ts';
import type { ExerciseRecord } from '#storage/exercise-work.ts';
import type { Drafts } from './drafts.ts';

const ICONS = { passed: 'check', failed: 'cross', spare: 'dash' } as const;

interface Version {
  kind: keyof typeof ICONS;
  code: string;
  at?: number;
}

function versionsIn({ history, spares, passedCode }: ExerciseRecord): Version[] {
  const versions: Version[] = [
    ...history.map((run): Version => ({ ...run, kind: run.passed ? 'passed' : 'failed' })),
    ...(passedCode === undefined ? [] : [{ code: passedCode, kind: 'passed' } as const]),
    ...spares.map((spare): Version => ({ ...spare, kind: 'spare' })),
  ];
  return versions
    .filter((version) => version === versions.find(({ code }) => code === version.code))
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

export function HistoryDialog({ drafts }: { drafts: Drafts }): JSX.Element {
  const { language } = drafts.lab;
  const strings = draftDialogStrings[language];
  const versions = versionsIn(drafts.work.read());
  const close = (): void => (drafts.dialog.value = undefined);

  function restore(code: string, button: HTMLElement): void {
    // The editor takes no edit while a modal dialog is open.
    button.closest('dialog')?.close();
    drafts.useAsDraft(code);
    drafts.lab.editor.focus();
  }

  return (
    <Dialog title={strings.historyTitle} language={language} onClose={close}>
      {versions.length === 0 && <p>{strings.noHistory}</p>}
      {versions.map(({ kind, code, at }) => (
        <div class="version" data-kind={kind}>
          <p class="version-head">
            <strong>
              <Icon name={ICONS[kind]} />
              {strings.versions[kind]}
            </strong>
            <small>{formatTime(at, language)}</small>
            {code === drafts.lab.code.value ? (
              <em>{strings.inEditor}</em>
            ) : (
              <button
                type="button"
                class="button"
                onClick={(event) => restore(code, event.currentTarget)}
              >
                {strings.restore}
              </button>
            )}
          </p>
          <CodePreview code={code} />
        </div>
      ))}
      <p>
        <a href={hrefTo(`${language}/my-work/`)}>{strings.toMyWork}</a>
      </p>
    </Dialog>
  );
}
