import type { JSX } from 'preact';
import type { FigureControl } from '#authoring/figure.ts';
import { say, type Language } from '#common/words.ts';

interface Props {
  controls: FigureControl<unknown>[];
  language: Language;
  go(state: unknown): void;
}

export function FigureControls({ controls, language, go }: Props): JSX.Element {
  function controlView(control: FigureControl<unknown>): JSX.Element {
    const label = say(control.label, language);
    if (control.kind === 'button') {
      // Not truly disabled, so that it keeps the focus when the last step is reached.
      const press = (): unknown => control.disabled || go(control.next());
      return (
        <button type="button" class="button" aria-disabled={control.disabled} onClick={press}>
          {label}
        </button>
      );
    }
    if (control.kind === 'slider') {
      const { min, max, step, value } = control;
      return (
        <label class="figure-slider">
          <span>{label}</span>
          <input
            type="range"
            {...{ min, max, step, value }}
            onInput={(event) => go(control.set(event.currentTarget.valueAsNumber))}
          />
        </label>
      );
    }
    return (
      <div class="segments" role="group" aria-label={label} title={label}>
        {control.options.map((option, index) => (
          <button
            type="button"
            aria-pressed={index === control.value}
            onClick={() => go(control.set(index))}
          >
            {say(option, language)}
          </button>
        ))}
      </div>
    );
  }
  return <div class="figure-controls needs-scripts">{controls.map(controlView)}</div>;
}
