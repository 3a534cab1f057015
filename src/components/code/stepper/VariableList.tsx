import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { stepperStrings } from '#content/strings/stepper.ts';
import { Cells } from './Cells.tsx';
import type { Shown } from './moment.ts';
import './stepper.css';

/** Plain values in a row, then each list and grid drawn as cells. */
export function VariableList({
  variables,
  language,
}: {
  variables: Shown[];
  language: Language;
}): JSX.Element {
  const strings = stepperStrings[language];
  const arrays = variables.filter(({ value }) => value.kind !== 'plain');
  return (
    <>
      <ul class="stepper-plain">
        {variables.map(
          ({ id, name, value, before, changed }) =>
            value.kind === 'plain' && (
              <li key={id} class={changed ? 'changed' : undefined}>
                <span translate={false}>
                  <b>{name}</b> {before?.kind === 'plain' ? `${before.text} →` : '='} {value.text}
                </span>
                {changed && <span class="visually-hidden">{strings.changed}</span>}
              </li>
            ),
        )}
      </ul>
      <div class="stepper-arrays">
        {arrays.map((shown) => (
          <Cells key={shown.id} shown={shown} language={language} />
        ))}
      </div>
    </>
  );
}
