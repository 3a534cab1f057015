import type { JSX } from 'preact';
import { Mark } from '#components/classroom/Mark.tsx';
import { exerciseHref, titleOf } from '#components/classroom/outline.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { Dialog } from '#components/site/Dialog.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { packLink } from '#storage/link.ts';
import { markInWords } from './class-csv.ts';
import type { ClassStore } from './class-store.ts';
import { isDisputed, markOf } from './hand-in.ts';

export function AnswerDialog({ store }: { store: ClassStore }): JSX.Element | null {
  const opened = store.opened.value;
  const answer = opened?.handIn.answers.get(opened.exerciseId);
  const exercise = opened && store.exercises.get(opened.exerciseId);
  if (!opened || !answer || !exercise) return null;

  const { handIn, exerciseId } = opened;
  const { language } = store.outline;
  const strings = classStrings[language];
  const { code, failing } = answer.checked ?? { code: answer.candidates[0] };
  const link = packLink({ code, from: handIn.name });
  return (
    <Dialog
      title={handIn.name}
      language={language}
      onClose={() => (store.opened.value = undefined)}
    >
      <p class="version-head">
        <strong>
          <Mark kind={markOf(answer)} /> {markInWords(markOf(answer), language)}
        </strong>
        <small>{titleOf(store.outline, exerciseId)}</small>
      </p>
      {isDisputed(answer) && <p class="notice">{strings.disputed}</p>}
      {failing && (
        <p>
          <Prose text={failing.message} language={language} />
        </p>
      )}
      <CodePreview code={code} />
      {link.ok ? (
        <p class="classroom-buttons">
          <a
            class="button primary"
            target="_blank"
            href={exerciseHref(exercise, language, link.fragment)}
          >
            {strings.openInLab}
          </a>
          <small>{strings.openAbout}</small>
        </p>
      ) : (
        <p class="notice">{link.problem[language]}</p>
      )}
    </Dialog>
  );
}
