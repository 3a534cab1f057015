import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { Prose } from '#components/site/Prose.tsx';
import { stepperStrings } from '#content/strings/stepper.ts';
import type { Step, Trace } from '#runner/protocol/trace.ts';
import { lineMarkup } from '../line-markup.ts';
import { fillIn } from './moment.ts';

export interface StepProps {
  trace: Trace;
  at: number;
  /** The text of the step's line. */
  line: string;
  language: Language;
}

function noteOn({ kind, answer, result }: Step, { values }: Trace, language: Language): string {
  const strings = stepperStrings[language];
  const value = result === undefined ? undefined : values[result];
  switch (kind) {
    case 'call':
      return strings.called;
    case 'do':
      return strings.done;
    case 'if':
      return answer ? strings.ifTrue : strings.ifFalse;
    case 'loop':
      return answer ? strings.loopTrue : strings.loopFalse;
    case 'return':
      return value?.kind === 'plain'
        ? strings.returns(value.text.replaceAll('`', "'"))
        : strings.returnsArray;
    case 'end':
      return strings.noReturn;
    case 'fault':
      return strings.fault;
  }
}

function Code({ text }: { text: string }): JSX.Element {
  const markup = { __html: lineMarkup(text)[0] };
  return <code class="stepper-code" translate={false} dangerouslySetInnerHTML={markup} />;
}

/** The line that has just run and, under it, the same line with its indexes worked out. */
export function CurrentLine({ trace, at, line, language }: StepProps): JSX.Element {
  const step = trace.steps[at];
  const filled = fillIn(line, step);
  return (
    <>
      <span class="stepper-number">{stepperStrings[language].line(step.line)}</span>
      <Code text={line.trim()} />
      <span class={`stepper-note ${step.kind}`}>
        {filled && <Code text={filled} />}{' '}
        {!(filled && step.kind === 'do') && (
          <Prose text={noteOn(step, trace, language)} language={language} />
        )}
      </span>
    </>
  );
}
