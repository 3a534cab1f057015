import type { JSX, TargetedSubmitEvent } from 'preact';
import { MAX_NAME_LENGTH } from '#common/limits.ts';
import type { Language } from '#common/words.ts';
import { roomStrings } from '#content/strings/room.ts';
import { DialogButton } from '../DialogButton.tsx';

interface Props {
  action: string;
  name?: string;
  language: Language;
  onName(name: string): void;
}

/** A button that asks for a name. */
export function NameForm({ action, name, language, onName }: Props): JSX.Element {
  const strings = roomStrings[language];
  const submit = ({ currentTarget }: TargetedSubmitEvent<HTMLFormElement>): void =>
    onName(String(new FormData(currentTarget).get('title')));
  return (
    <DialogButton action={action} language={language}>
      <form method="dialog" class="classroom-buttons" onSubmit={submit}>
        <input
          type="text"
          name="title"
          autofocus
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          defaultValue={name}
          aria-label={strings.name}
        />
        <button class="button primary">{strings.ok}</button>
      </form>
    </DialogButton>
  );
}
