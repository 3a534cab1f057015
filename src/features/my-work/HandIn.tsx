import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyText } from '#browser/clipboard.ts';
import { MAX_NAME_LENGTH } from '#common/limits.ts';
import { Icon } from '#components/site/Icon.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { currentWorkText, saveWorkFile } from '#components/work/save-work.ts';
import type { MyWorkStore } from './my-work-store.ts';

export function HandIn({ store }: { store: MyWorkStore }): JSX.Element {
  const strings = myWorkStrings[store.outline.language];
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ message: string; fits: boolean; text?: string }>();

  function hasName(): boolean {
    if (store.work.value?.name) return true;
    setOutcome({ message: strings.needName, fits: true });
    field.current?.focus();
    return false;
  }

  function save(event: Event): void {
    event.preventDefault();
    if (!hasName()) return;
    const { fileName, fits } = saveWorkFile();
    setOutcome({ message: strings.saved(fileName), fits });
  }

  async function copy(): Promise<void> {
    if (!hasName()) return;
    const { text, fits } = currentWorkText();
    setOutcome({
      message: (await copyText(text)) ? strings.copied : strings.notCopied,
      fits,
      text,
    });
  }

  return (
    <form class="card classroom-card" onSubmit={save}>
      <h2>{strings.saveTitle}</h2>
      <label class="my-name">
        {strings.name}
        <input
          ref={field}
          type="text"
          name="pupil"
          // A shared PC must not suggest the last pupil's name.
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={store.name.value}
          onInput={(event) => store.rename(event.currentTarget.value)}
        />
      </label>
      <p class="classroom-buttons">
        <button class="button primary" data-action="save">
          <Icon name="download" />
          {strings.save}
        </button>
        <button type="button" class="button" data-action="copy" onClick={() => void copy()}>
          {strings.copy}
        </button>
      </p>
      <div role="status">
        {outcome && <p class="notice">{outcome.message}</p>}
        {outcome?.fits === false && <p class="notice">{strings.tooLarge}</p>}
      </div>
      {outcome?.text && (
        <textarea
          readOnly
          rows={4}
          aria-label={strings.workAsText}
          value={outcome.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </form>
  );
}
