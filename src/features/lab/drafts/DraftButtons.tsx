import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { useLoaded } from '#components/site/use-loaded.ts';
import { keepingStrings } from '#content/strings/drafts.ts';
import type { Keeping } from './drafts.ts';

const DIALOGS = ['history', 'share'] as const;

function OpenDialog({ keeping }: { keeping: Keeping }): JSX.Element | null {
  const dialogs = useLoaded(() => import('./dialogs.ts'), keeping.lab.unreachable);
  if (!dialogs) return null;
  const Open = keeping.dialog.value === 'share' ? dialogs.ShareDialog : dialogs.HistoryDialog;
  return <Open keeping={keeping} />;
}

interface Props {
  language: Language;
  /** Missing while the build renders the lab. */
  keeping?: Keeping;
}

export function KeepingButtons({ language, keeping }: Props): JSX.Element {
  return (
    <>
      {DIALOGS.map((name) => (
        <button
          type="button"
          class="button quiet"
          data-action={name}
          aria-haspopup="dialog"
          onClick={() => keeping && (keeping.dialog.value = name)}
        >
          {keepingStrings[language][name]}
        </button>
      ))}
      {keeping?.dialog.value && <OpenDialog key={keeping.dialog.value} keeping={keeping} />}
    </>
  );
}
