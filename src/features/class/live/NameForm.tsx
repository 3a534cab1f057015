import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '#common/limits.ts';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';
import { roomStrings } from '#content/strings/room.ts';

interface Props {
  action: string;
  name?: string;
  language: Language;
  onName(name: string): void;
}

/** A button that asks for a name. */
export function NameForm({ action, name, language, onName }: Props): JSX.Element {
  const strings = roomStrings[language];
  const [isAsking, setIsAsking] = useState(false);
  const submit = ({ currentTarget }: TargetedSubmitEvent<HTMLFormElement>): void =>
    onName(String(new FormData(currentTarget).get('title')));
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        {action}
      </button>
      {isAsking && (
        <Dialog title={action} language={language} onClose={() => setIsAsking(false)}>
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
        </Dialog>
      )}
    </>
  );
}
