import type { JSX } from 'preact';
import { MAX_PROGRAM_BYTES } from '#common/limits.ts';
import { LinkDialog } from '#components/drafts/LinkDialog.tsx';
import { VersionsDialog } from '#components/drafts/VersionsDialog.tsx';
import { studioDialogStrings } from '#content/strings/studio-dialogs.ts';
import { packLink } from '#storage/link.ts';
import { GamesDialog } from './games/GamesDialog.tsx';
import type { Studio } from './studio.ts';
import { TakeAwayDialog } from './take-away/TakeAwayDialog.tsx';

/** Whichever dialog is open. */
export function View({ studio }: { studio: Studio }): JSX.Element {
  const { language, shelf, editor, dialog } = studio;
  const strings = studioDialogStrings[language];
  const shared = { language, onClose: (): void => (dialog.value = undefined) };

  function restore(code: string): void {
    shelf.work.keepSpare(editor.getCode());
    editor.replace(code);
    editor.focus();
  }

  if (dialog.value === 'games') return <GamesDialog studio={studio} />;
  if (dialog.value === 'take-away') return <TakeAwayDialog studio={studio} />;
  if (dialog.value === 'share') {
    const packed = packLink(
      { code: editor.getCode(), title: shelf.title.value },
      MAX_PROGRAM_BYTES,
    );
    return (
      <LinkDialog
        {...shared}
        title={strings.shareTitle}
        about={strings.shareAbout}
        packed={packed}
      />
    );
  }
  return (
    <VersionsDialog
      {...shared}
      record={shelf.work.read()}
      inEditor={studio.code.value}
      names={strings.versions}
      onRestore={restore}
    />
  );
}
