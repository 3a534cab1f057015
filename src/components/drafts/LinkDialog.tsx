import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { currentAddress, fullAddress } from '#browser/address.ts';
import { copyText } from '#browser/clipboard.ts';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { draftDialogStrings } from '#content/strings/draft-dialogs.ts';
import type { Reading } from '#storage/reading.ts';
import './link-dialog.css';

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

interface Props extends Omit<LinkProps, 'link'> {
  title: string;
  packed: Reading<{ fragment: string }>;
  query?: string;
  onClose(): void;
}

/** Copies a link to this page that holds some code, or says why there can be none. */
export function LinkDialog({ title, packed, query, about, language, onClose }: Props): JSX.Element {
  const { path } = currentAddress();
  return (
    <Dialog title={title} language={language} onClose={onClose}>
      {packed.ok ? (
        <Link
          link={fullAddress({ path, query, fragment: packed.fragment })}
          about={about}
          language={language}
        />
      ) : (
        <p class="notice">{packed.problem[language]}</p>
      )}
    </Dialog>
  );
}
