import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { ENCODINGS, type Encoding } from '#storage/text-file.ts';

interface Props {
  language: Language;
  onChoose(encoding: Encoding): void;
}

/** Nothing in a file says which "ANSI" it is, and a wrong guess would garble a name. */
export function EncodingChoice({ language, onChoose }: Props): JSX.Element {
  const { whereSaved, encodings } = myWorkStrings[language];
  return (
    <p class="classroom-buttons" role="group" aria-label={whereSaved}>
      {whereSaved}
      {ENCODINGS.map((encoding) => (
        <button type="button" class="button" onClick={() => onChoose(encoding)}>
          {encodings[encoding]}
        </button>
      ))}
    </p>
  );
}
