import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { currentAddress, fullAddress } from '#browser/address.ts';
import { copyText } from '#browser/clipboard.ts';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import { packLink } from '#storage/link.ts';
import type { Drafts } from './drafts.ts';

const THIS_PC = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/;

function Link({ link, language }: { link: string; language: Language }): JSX.Element {
  const strings = draftStrings[language];
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> =>
    setOutcome((await copyText(link)) ? strings.copied : strings.notCopied);
  useEffect(() => void copy(), []);
  return (
    <>
      <p>{strings.shareAbout}</p>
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
  const { data, editor, driver } = drafts.lab;
  const { language } = data;
  const packed = packLink({ code: editor.getCode(), seed: driver.session.seed });
  const { path } = currentAddress();
  const close = (): void => (drafts.dialog.value = undefined);
  return (
    <Dialog title={draftStrings[language].shareTitle} language={language} onClose={close}>
      {packed.ok ? (
        <Link link={fullAddress({ path, fragment: packed.fragment })} language={language} />
      ) : (
        <p class="notice">{packed.problem[language]}</p>
      )}
    </Dialog>
  );
}
