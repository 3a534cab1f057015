import type { JSX } from 'preact';
import { exerciseQuery } from '#common/exercise-id.ts';
import { LinkDialog } from '#components/drafts/LinkDialog.tsx';
import { draftDialogStrings } from '#content/strings/draft-dialogs.ts';
import { packLink } from '#storage/link.ts';
import type { Drafts } from './drafts.ts';

export function ShareDialog({ drafts }: { drafts: Drafts }): JSX.Element {
  const { language, exercise, editor, game } = drafts.lab;
  const strings = draftDialogStrings[language];
  return (
    <LinkDialog
      title={strings.shareTitle}
      packed={packLink({ code: editor.getCode(), seed: game?.driver.session.seed })}
      query={exerciseQuery(exercise.slug)}
      about={game ? strings.shareAbout : strings.shareAboutWithoutGame}
      language={language}
      onClose={() => (drafts.dialog.value = undefined)}
    />
  );
}
