import type { JSX, Ref } from 'preact';
import { MAX_NAME_LENGTH } from '#common/limits.ts';
import type { MyWorkStore } from './my-work-store.ts';

interface Props {
  store: MyWorkStore;
  label: string;
  field: Ref<HTMLInputElement>;
}

export function NameField({ store, label, field }: Props): JSX.Element {
  return (
    <label class="my-name">
      {label}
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
  );
}
