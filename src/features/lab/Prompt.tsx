import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Prose } from '#components/site/Prose.tsx';
import { useLoaded } from '#components/site/use-loaded.ts';
import { labStrings } from '#content/strings/lab.ts';
import { onProgressChange, progressOf } from '#storage/exercise-work.ts';
import type { LabProps } from './lab-props.ts';
import type { Lab } from './lab.ts';

function Invitation({ display }: LabProps): JSX.Element {
  const { language, exercise, game } = display;
  const strings = labStrings[language];
  const invitation = game ? strings.invitation : strings.invitationWithoutGame;
  const text = exercise.program ? strings.invitationToProgram : invitation(exercise.task.name);
  // A warm-up's task is the comment in its code, which a phone shows only in part.
  const comments = exercise.role === 'warm-up' && exercise.starter.match(/(?<=\/\/ ).*/g);
  return (
    <p class="verdict-invitation">
      {comments && <b class="warm-up-task">{comments.join(language === 'zh' ? '' : ' ')}</b>}
      <Prose text={text} language={language} />
    </p>
  );
}

function AfterPass({ lab }: { lab: Lab }): JSX.Element | null {
  const failed = useSignal(false);
  const module = useLoaded(() => import('./earlier-pass/EarlierPass.tsx'), failed);
  if (module) return <module.EarlierPass lab={lab} />;
  return failed.value ? <Invitation display={lab} /> : null;
}

/** What stands in place of a verdict: what to do, or what the reader has done already. */
export function Prompt({ display, lab }: LabProps): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => onProgressChange(() => redraw({})), []);
  const hasPassed = lab && !lab.isShared.value && progressOf(lab.exercise.id).startsWith('passed');
  return hasPassed ? <AfterPass lab={lab} /> : <Invitation display={display} />;
}
