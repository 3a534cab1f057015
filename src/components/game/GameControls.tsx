import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { download } from '#browser/download.ts';
import { say, type Words } from '#common/words.ts';
import { Prose } from '#components/site/Prose.tsx';
import { gameStrings } from '#content/strings/game.ts';
import type { Control } from '#games/engine/scene.ts';
import { readTextFile } from '#storage/text-file.ts';
import type { PanelProps } from './panel-props.ts';

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_TYPED = 40;

type Props<Kind> = PanelProps & { control: Extract<Control, { kind: Kind }> };

function FileControl({ control, driver, language }: Props<'file'>): JSX.Element {
  const strings = gameStrings[language];
  const problem = useSignal<Words | undefined>(undefined);

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readTextFile(file, MAX_FILE_BYTES);
    // So that loading the same file again, after another edit, still counts as a change.
    input.value = '';
    problem.value = read.ok ? undefined : read.problem;
    if (read.ok) driver?.send({ type: 'input', name: control.name, value: read.text });
  }

  return (
    <div class="game-file" role="group" aria-label={say(control.label, language)}>
      <button
        type="button"
        class="button"
        onClick={() => download(control.fileName, control.value, 'text/plain')}
      >
        {strings.download(control.fileName)}
      </button>
      <label class="button">
        {strings.load}
        <input
          type="file"
          class="visually-hidden"
          disabled={control.disabled}
          onChange={(event) => void load(event.currentTarget)}
        />
      </label>
      {problem.value && (
        <p class="notice" role="alert">
          <Prose text={problem.value} language={language} />
        </p>
      )}
    </div>
  );
}

function Field({ control, driver, language }: Props<'slider' | 'choice' | 'text'>): JSX.Element {
  // What is being typed or dragged runs ahead of the game's echo of it.
  const ahead = useSignal<string | undefined>(undefined);
  const shared = {
    value: ahead.value ?? control.value,
    disabled: control.disabled,
    onBlur: () => (ahead.value = undefined),
    onInput(event: Event) {
      const { value } = event.currentTarget as HTMLInputElement | HTMLSelectElement;
      if (control.kind !== 'choice') ahead.value = value;
      driver?.send({ type: 'input', name: control.name, value });
    },
  };
  return (
    <label class={`game-field ${control.kind}`}>
      <span>{say(control.label, language)}</span>
      {control.kind === 'slider' && (
        <>
          <input type="range" min={control.min} max={control.max} step={control.step} {...shared} />
          <b aria-hidden="true">{control.value}</b>
        </>
      )}
      {control.kind === 'text' && <input type="text" maxLength={MAX_TYPED} size={6} {...shared} />}
      {control.kind === 'choice' && (
        <select {...shared}>
          {control.options.map(({ value, label }) => (
            <option value={value}>{say(label, language)}</option>
          ))}
        </select>
      )}
    </label>
  );
}

/** The buttons and fields that the game asks for at this moment. */
export function GameControls(props: PanelProps): JSX.Element {
  const { game, driver, language, focusStage } = props;
  const press = (key: string): void => {
    focusStage?.();
    driver?.tapKey(key);
  };
  return (
    <div class="game-controls needs-scripts">
      {game.status.value.controls?.map((control) => {
        if (control.kind === 'file')
          return <FileControl key={control.name} {...props} control={control} />;
        if (control.kind !== 'button')
          return <Field key={control.name} {...props} control={control} />;
        return (
          <button
            key={control.key}
            type="button"
            class={control.primary ? 'button primary' : 'button'}
            aria-disabled={control.disabled}
            onClick={() => (control.disabled ? focusStage?.() : press(control.key))}
          >
            {say(control.label, language)}
          </button>
        );
      })}
    </div>
  );
}
