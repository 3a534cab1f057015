import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { currentAddress, fullAddress } from '#browser/address.ts';
import { copyText } from '#browser/clipboard.ts';
import { exerciseQuery } from '#common/exercise-id.ts';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { draftDialogStrings } from '#content/strings/draft-dialogs.ts';
import { packLink } from '#storage/link.ts';
import type { Drafts } from './drafts.ts';

const THIS_PC = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/;

interface LinkProps {
  link: string;
  about: string;
  language: Language;
}

function Link({ link, about, language }: LinkProps): JSX.Element {
  const strings = draftDialogStrings[language];
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> =>
    setOutcome((await copyText(link)) ? strings.copied : strings.notCopied);
  useEffect(() => void copy(), []);
  return (
    <>
      <p>{about}</p>
      <p class="share-link">
        <input
          type="text"
          readOnly
          aria-label={strings.link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={() => void copy()}>
          {strings.copyLink}
        </button>
      </p>
      <p role="status" class="share-outcome">
        {outcome}
      </p>
      {THIS_PC.test(link) && <p class="notice">{strings.thisPcOnly}</p>}
    </>
  );
}

export function ShareDialog({ drafts }: { drafts: Drafts }): JSX.Element {
  const { language, exercise, editor, game } = drafts.lab;
  const packed = packLink({ code: editor.getCode(), seed: game?.driver.session.seed });
  const address = { path: currentAddress().path, query: exerciseQuery(exercise.slug) };
  const strings = draftDialogStrings[language];
  const close = (): void => (drafts.dialog.value = undefined);
  return (
    <Dialog title={strings.shareTitle} language={language} onClose={close}>
      {packed.ok ? (
        <Link
          link={fullAddress({ ...address, fragment: packed.fragment })}
          about={game ? strings.shareAbout : strings.shareAboutWithoutGame}
          language={language}
        />
      ) : (
        <p class="notice">{packed.problem[language]}</p>
      )}
    </Dialog>
  );
}
