import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { download } from '#browser/download.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { useLoaded } from '#components/site/use-loaded.ts';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import { studioStrings } from '#content/strings/studio.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram } from '#runner/compiler/program/compile-program.ts';
import { loadFiles } from '#components/program/load-files.ts';
import type { Studio } from '../studio.ts';
import { gamePage } from './page.ts';
import { projectZip } from './project.ts';
import type { Leaving } from './wrap-game.ts';

function leavingGame({ editor, shelf, game, language }: Studio): Leaving | undefined {
  const compiled = compileProgram(editor.getCode(), parse);
  if (!compiled.ok) return undefined;
  const { source } = compiled;
  const keys = source === game.code.value?.source ? game.keys.value : compiled.keys;
  return { title: shelf.title.value, source, keys, language };
}

export function TakeAwayDialog({ studio }: { studio: Studio }): JSX.Element {
  const { language, dialog, outcome } = studio;
  const strings = studioDialogStrings[language];
  const files = useLoaded(() => loadFiles(language), studio.unreachable);
  const game = useMemo(() => leavingGame(studio), []);
  const [fileName, setFileName] = useState('');
  const hasFailed = outcome.value?.status === 'failed' && outcome.value.source === game?.source;

  function save(kind: 'html' | 'zip'): void {
    if (!game || !files) return;
    const name = `${game.title}.${kind}`;
    if (kind === 'html')
      setFileName(download(name, gamePage(game, files.kit.javaScript), 'text/html'));
    else setFileName(download(name, projectZip(game, files), 'application/zip'));
  }

  const choice = (kind: 'html' | 'zip', label: string, about: string): JSX.Element => (
    <p class="take-away">
      <button
        type="button"
        class="button primary"
        data-action={`save-${kind}`}
        disabled={!game || !files}
        onClick={() => save(kind)}
      >
        <Icon name="download" />
        {label}
      </button>
      <span>{about}</span>
    </p>
  );

  return (
    <Dialog
      title={studioStrings[language].takeAway}
      language={language}
      onClose={() => (dialog.value = undefined)}
    >
      {!game && <p class="notice">{strings.mustCompile}</p>}
      {hasFailed && <p class="notice">{strings.hasFailed}</p>}
      {choice('html', strings.asPage, strings.asPageAbout)}
      {choice('zip', strings.asProject, strings.asProjectAbout)}
      <p role="status">{fileName && strings.downloaded(fileName)}</p>
    </Dialog>
  );
}
