import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';

interface Props {
  action: string;
  warning: string;
  language: Language;
  onYes(): void;
}

/** A button for something that cannot be undone. */
export function Confirm({ action, warning, language, onYes }: Props): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        {action}
      </button>
      {isAsking && (
        <Dialog title={action} language={language} onClose={() => setIsAsking(false)}>
          <p>{warning}</p>
          <form method="dialog" class="classroom-buttons">
            <button class="button" data-action="confirm" onClick={onYes}>
              {action}
            </button>
            <button class="button quiet">{myWorkStrings[language].cancel}</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
