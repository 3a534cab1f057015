import type { Words } from '#common/words.ts';
import { markOf, type Answer } from './answer.ts';
import { classWords } from './class-words.ts';
import { answerOf, type Pupil } from './pupil.ts';

/** Something that the teacher should look at. `Backticks` in the message mark code. */
export interface Concern {
  who: string;
  exerciseId?: string;
  message: Words;
}

function concernIn(answer: Answer | undefined): Words | undefined {
  if (answer?.unreachable && !answer.checked) return classWords((strings) => strings.unreachable);
  const failing = answer?.checked?.failing;
  if (failing?.stopped) return failing.message;
  return markOf(answer) === 'lapsed' ? classWords((strings) => strings.lapsed) : undefined;
}

export function concernsAbout(pupils: Pupil[], exerciseId: string): Concern[] {
  return pupils.flatMap((pupil) => {
    const message = concernIn(answerOf(pupil, exerciseId));
    return message ? [{ who: pupil.label, exerciseId, message }] : [];
  });
}
