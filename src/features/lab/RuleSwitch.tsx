import type { JSX } from 'preact';
import { labStrings } from '#content/strings/lab.ts';
import type { LabDisplay } from './lab-display.ts';
import type { LabProps } from './lab-props.ts';

/** Whose code the game holds. It is "yours" only while it is what the editor shows. */
function ownerIn(display: LabDisplay): 'buggy' | 'earlierCode' | 'shared' | 'yours' {
  const [code] = display.game?.loaded.value ?? [];
  if (!code) return 'yours';
  if (code.program === display.exercise.game?.buggy) return 'buggy';
  if (code.source !== display.code.value) return 'earlierCode';
  return display.isShared.value ? 'shared' : 'yours';
}

/** Shows whose function is running the game, and compares the two. */
export function RuleSwitch({ display, lab, panel }: LabProps): JSX.Element {
  const strings = labStrings[display.language];
  const [code] = display.game?.loaded.value ?? [];
  const { program, title, task } = display.exercise;
  const option = (mine: boolean, name: string): JSX.Element => (
    <button
      type="button"
      data-action={mine ? 'use-yours' : 'use-finished'}
      aria-pressed={display.game?.mine.value === mine}
      disabled={mine && !code}
      onClick={() => void lab?.game?.choose(mine).then(panel?.takeKeys)}
    >
      {name}
    </button>
  );
  return (
    <>
      {program ? <b>{title}</b> : <code translate={false}>{task.name}</code>}
      <div class="segments" role="group" aria-label={strings.inCharge}>
        {option(false, program ? strings.goal : strings.finished)}
        {option(true, strings[ownerIn(display)])}
      </div>
    </>
  );
}
