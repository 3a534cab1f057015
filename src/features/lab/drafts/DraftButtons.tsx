import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { useLoaded } from '#components/site/use-loaded.ts';
import { draftStrings } from '#content/strings/drafts.ts';
import type { Drafts } from './drafts.ts';

const DIALOGS = ['history', 'share'] as const;

function OpenDialog({ drafts }: { drafts: Drafts }): JSX.Element | null {
  const dialogs = useLoaded(() => import('./dialogs.ts'), drafts.lab.unreachable);
  if (!dialogs) return null;
  const Open = drafts.dialog.value === 'share' ? dialogs.ShareDialog : dialogs.HistoryDialog;
  return <Open drafts={drafts} />;
}

interface Props {
  language: Language;
  /** Missing while the build renders the lab. */
  drafts?: Drafts;
}

export function DraftButtons({ language, drafts }: Props): JSX.Element {
  return (
    <>
      {DIALOGS.map((name) => (
        <button
          type="button"
          class="button quiet"
          data-action={name}
          aria-haspopup="dialog"
          onClick={() => drafts && (drafts.dialog.value = name)}
        >
          {draftStrings[language][name]}
        </button>
      ))}
      {drafts?.dialog.value && <OpenDialog key={drafts.dialog.value} drafts={drafts} />}
    </>
  );
}
