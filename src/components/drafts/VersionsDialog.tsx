import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { formatTime } from '#common/format-time.ts';
import type { Language } from '#common/words.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { Dialog } from '#components/site/Dialog.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { draftDialogStrings } from '#content/strings/draft-dialogs.ts';
import type { DraftRecord } from '#storage/draft-record.ts';

const ICONS = { passed: 'check', failed: 'cross', spare: 'dash' } as const;

interface Version {
  kind: keyof typeof ICONS;
  code: string;
  at?: number;
}

interface Props {
  record: DraftRecord & { passedCode?: string };
  inEditor: string;
  /** What each kind of version is called. */
  names: Record<Version['kind'], string>;
  language: Language;
  onRestore(code: string): void;
  onClose(): void;
}

function versionsIn({ history, spares, passedCode }: Props['record']): Version[] {
  const versions: Version[] = [
    ...history.map((run): Version => ({ ...run, kind: run.passed ? 'passed' : 'failed' })),
    ...(passedCode === undefined ? [] : [{ code: passedCode, kind: 'passed' } as const]),
    ...spares.map((spare): Version => ({ ...spare, kind: 'spare' })),
  ];
  return versions
    .filter((version) => version === versions.find(({ code }) => code === version.code))
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** The earlier versions of some code, each of which can go back in the editor. */
export function VersionsDialog(props: Props): JSX.Element {
  const { record, inEditor, names, language, onRestore, onClose } = props;
  const strings = draftDialogStrings[language];
  const versions = versionsIn(record);

  function restore(code: string, button: HTMLElement): void {
    // The editor takes no edit while a modal dialog is open.
    button.closest('dialog')?.close();
    onRestore(code);
  }

  return (
    <Dialog title={strings.historyTitle} language={language} onClose={onClose}>
      {versions.length === 0 && <p>{strings.noHistory}</p>}
      {versions.map(({ kind, code, at }) => (
        <div class="version" data-kind={kind}>
          <p class="version-head">
            <strong>
              <Icon name={ICONS[kind]} />
              {names[kind]}
            </strong>
            <small>{formatTime(at, language)}</small>
            {code === inEditor ? (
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
