import { useSignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { download } from '#browser/download.ts';
import { say, type Words } from '#common/words.ts';
import type { EncodingChoice } from '#components/site/EncodingChoice.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { useLoaded } from '#components/site/use-loaded.ts';
import { gameStrings } from '#content/strings/game.ts';
import type { Control } from '#games/engine/scene.ts';
import { isGarbled, readTextFile, type Encoding } from '#storage/text-file.ts';
import type { PanelProps } from './panel-props.ts';

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_TYPED = 40;

type Props<Kind> = PanelProps & { control: Extract<Control, { kind: Kind }> };

/** The question is rare, so it is fetched when it arises. */
function AskEncoding(props: ComponentProps<typeof EncodingChoice>): JSX.Element | null {
  const module = useLoaded(() => import('#components/site/EncodingChoice.tsx'), useSignal(false));
  if (!module) return null;
  return (
    <div class="notice" role="alert">
      <module.EncodingChoice {...props} />
    </div>
  );
}

function FileControl({ control, driver, language }: Props<'file'>): JSX.Element {
  const strings = gameStrings[language];
  const problem = useSignal<Words | undefined>(undefined);
  const garbled = useSignal<File | undefined>(undefined);

  async function load(file: File, encoding?: Encoding): Promise<void> {
    const read = await readTextFile(file, MAX_FILE_BYTES, encoding);
    problem.value = read.ok ? undefined : read.problem;
    garbled.value = read.ok && !encoding && isGarbled(read.text) ? file : undefined;
    if (read.ok) void driver?.send({ type: 'input', name: control.name, value: read.text });
  }

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that loading the same file again, after another edit, still counts as a change.
    if (file) void load(file).then(() => (input.value = ''));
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
          onChange={(event) => take(event.currentTarget)}
        />
      </label>
      {garbled.value && (
        <AskEncoding
          language={language}
          onChoose={(encoding) => garbled.value && void load(garbled.value, encoding)}
        />
      )}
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
      ahead.value = value;
      void driver?.send({ type: 'input', name: control.name, value }).then(() => {
        // The game may have refused the choice.
        if (control.kind === 'choice' && ahead.value === value) ahead.value = undefined;
      });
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
