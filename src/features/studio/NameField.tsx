import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isForInputMethod } from '#browser/input-method.ts';
import { MAX_NAME_LENGTH } from '#common/limits.ts';

interface Props {
  label: string;
  name: string;
  onRename(typed: string): void;
}

/** A game's name, saved at every key. What is being typed may not yet be tidy, or may be empty. */
export function NameField({ label, name, onRename }: Props): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  return (
    <input
      type="text"
      class="game-name"
      aria-label={label}
      title={label}
      maxLength={MAX_NAME_LENGTH}
      autocomplete="off"
      value={typed.value ?? name}
      onInput={(event) => onRename((typed.value = event.currentTarget.value))}
      onBlur={() => (typed.value = undefined)}
      onKeyDown={(event) =>
        event.key === 'Enter' && !isForInputMethod(event) && event.currentTarget.blur()
      }
    />
  );
}
