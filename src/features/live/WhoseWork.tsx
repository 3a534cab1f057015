import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { saveWorkFile } from '#components/work/save-work.ts';
import { liveStrings } from '#content/strings/live.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { ownerName } from '#storage/owner.ts';
import { gatherWork } from '#storage/work.ts';
import type { Fate } from './sign-in.ts';

interface Props {
  /** Of the pupil who is joining. */
  name: string;
  language: Language;
  /** Undefined if the pupil backs out. */
  onAnswer(fate?: Fate): void;
}

export function WhoseWork({ name, language, onAnswer }: Props): JSX.Element {
  const strings = liveStrings[language];
  const [{ lessons, games }] = useState(gatherWork);
  const [message, setMessage] = useState('');
  function save(): void {
    const { fileName, fits } = saveWorkFile();
    const { saved, tooLarge } = myWorkStrings[language];
    setMessage(fits ? saved(fileName) : tooLarge);
  }
  return (
    <Dialog title={strings.whoseWork} language={language} onClose={() => onAnswer()}>
      <p>
        {strings.workHere(ownerName())}{' '}
        {strings.workCounts(Object.keys(lessons).length, Object.keys(games).length)}
      </p>
      <p>
        <button type="button" class="button" data-action="mine" onClick={() => onAnswer('keep')}>
          {strings.mine(name)}
        </button>
      </p>
      <p>{strings.beforeClearing}</p>
      <div role="status">{message && <p class="notice">{message}</p>}</div>
      <p class="notice-bar">
        <button type="button" class="button" onClick={save}>
          {strings.saveTheirs}
        </button>
        <button type="button" class="button" data-action="clear" onClick={() => onAnswer('clear')}>
          {strings.notMine}
        </button>
      </p>
    </Dialog>
  );
}
