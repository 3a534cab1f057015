import type { JSX } from 'preact';
import { VersionsDialog } from '#components/drafts/VersionsDialog.tsx';
import { draftDialogStrings } from '#content/strings/draft-dialogs.ts';
import type { Drafts } from './drafts.ts';

export function HistoryDialog({ drafts }: { drafts: Drafts }): JSX.Element {
  const { language, code, editor } = drafts.lab;
  return (
    <VersionsDialog
      record={drafts.work.read()}
      inEditor={code.value}
      names={draftDialogStrings[language].versions}
      language={language}
      onRestore={(version) => {
        drafts.useAsDraft(version);
        editor.focus();
      }}
      onClose={() => (drafts.dialog.value = undefined)}
    />
  );
}
