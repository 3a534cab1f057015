import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { DialogButton } from './DialogButton.tsx';

interface Props {
  action: string;
  warning: string;
  language: Language;
  onYes(): void;
}

/** A button for something that cannot be undone. */
export function Confirm({ action, warning, language, onYes }: Props): JSX.Element {
  return (
    <DialogButton action={action} language={language}>
      <p>{warning}</p>
      <form method="dialog" class="classroom-buttons">
        <button class="button" data-action="confirm" onClick={onYes}>
          {action}
        </button>
        <button class="button quiet">{myWorkStrings[language].cancel}</button>
      </form>
    </DialogButton>
  );
}
