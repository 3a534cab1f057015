import type { JSX } from 'preact';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { labStrings } from '#content/strings/lab.ts';
import type { LabProps } from './lab-props.ts';

/** A problem that came up while playing. It is left out when the checks have said the same. */
export function PlayProblem({ display, lab }: LabProps): JSX.Element | null {
  const { language } = display;
  const strings = labStrings[language];
  const { problem, code } = display.game?.trouble.value ?? {};
  if (!problem) return null;
  const { problem: known, source } = display.result.value ?? {};
  const tag = code?.source === display.code.value ? strings.inPlay : strings.earlierInPlay;
  const stepButton = lab?.game?.driver.failure.value && (
    <button
      type="button"
      class="button"
      data-action="step-call"
      onClick={() => void lab.stepThrough('failure')}
    >
      {display.exercise.program ? strings.stepThroughFrame : strings.stepThroughCall}
    </button>
  );
  if (source !== code?.source || known?.kind !== problem.kind || known.line !== problem.line) {
    return (
      <ProblemNote problem={problem} language={language} tag={tag}>
        {stepButton}
      </ProblemNote>
    );
  }
  return stepButton ? (
    <p class="verdict-onwards">
      <b class="problem-place">{tag}</b> {stepButton}
    </p>
  ) : null;
}
