import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyText } from '#browser/clipboard.ts';
import { Icon } from '#components/site/Icon.tsx';
import { myWorkStrings } from '#content/strings/my-work.ts';
import { currentWorkMessage, saveWorkFile } from '#components/work/save-work.ts';
import type { MyWorkStore } from './my-work-store.ts';
import { NameField } from './NameField.tsx';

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
    const { text, fits } = currentWorkMessage();
    setOutcome({
      message: (await copyText(text)) ? strings.copied : strings.notCopied,
      fits,
      text,
    });
  }

  return (
    <form class="card classroom-card" onSubmit={save}>
      <h2>{strings.saveTitle}</h2>
      <NameField store={store} label={strings.name} field={field} />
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
