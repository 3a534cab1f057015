import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { encodingStrings } from '#content/strings/encoding.ts';
import type { Encoding } from '#storage/text-file.ts';

const USUAL: Encoding[] = ['gbk', 'windows-1252'];
const RARE: Encoding[] = ['utf-8', 'utf-16le', 'utf-16be'];

interface Props {
  language: Language;
  onChoose(encoding: Encoding): void;
}

/** Nothing in a file says which "ANSI" it is, and a wrong guess would garble a name. */
export function EncodingChoice({ language, onChoose }: Props): JSX.Element {
  const { garbled, whereSaved, neither, encodings } = encodingStrings[language];
  const [showsRare, setShowsRare] = useState(false);
  const choice = (encoding: Encoding): JSX.Element => (
    <button type="button" class="button" onClick={() => onChoose(encoding)}>
      {encodings[encoding]}
    </button>
  );
  return (
    <div role="group" aria-label={whereSaved}>
      <p>
        {garbled} {whereSaved}
      </p>
      <p class="notice-bar">
        {USUAL.map(choice)}
        <button
          type="button"
          class="button"
          aria-expanded={showsRare}
          onClick={() => setShowsRare(!showsRare)}
        >
          {neither}
        </button>
        {showsRare && RARE.map(choice)}
      </p>
    </div>
  );
}
