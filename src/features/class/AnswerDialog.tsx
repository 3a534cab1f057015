import type { JSX } from 'preact';
import { Mark } from '#components/classroom/Mark.tsx';
import { exerciseHref, titleOf } from '#components/classroom/outline.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { Dialog } from '#components/site/Dialog.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { packLink } from '#storage/link.ts';
import { markOf, type Graded } from './answer.ts';
import type { ClassStore } from './class-store.ts';
import { markInWords } from './class-words.ts';
import { bestSave } from './pupil.ts';

export function AnswerDialog({ store }: { store: ClassStore }): JSX.Element | null {
  const opened = store.opened.value;
  const save = opened && bestSave(opened.pupil, opened.exerciseId);
  const answer = opened && save?.answers.get(opened.exerciseId);
  const exercise = store.exercises.find(({ id }) => id === opened?.exerciseId);
  if (!opened || !save || !answer || !exercise) return null;

  const { language } = store.outline;
  const strings = classStrings[language];
  const { code, origin, failing }: Graded = answer.checked ?? answer.candidates[0];
  const mark = markOf(answer);
  const link = packLink({ code, from: save.name });
  return (
    <Dialog
      title={opened.pupil.label}
      language={language}
      onClose={() => (store.opened.value = undefined)}
    >
      <p class="version-head">
        <strong>
          <Mark kind={mark} /> {markInWords(mark, language)}
        </strong>
        <small>{titleOf(store.outline, exercise.id)}</small>
      </p>
      {mark === 'lapsed' && <p class="notice">{strings.lapsed}</p>}
      {failing && (
        <p data-failing>
          {failing.line && <strong>{strings.line(failing.line)} </strong>}
          <Prose text={failing.message} language={language} />
        </p>
      )}
      <CodePreview numbered code={code} markedLine={failing?.line} />
      <p class="classroom-quiet class-origin">
        {strings.origins[origin]} · {save.fileName}
      </p>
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
