import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Mark } from '#components/classroom/Mark.tsx';
import { exerciseHref, titleOf, type ExerciseOutline } from '#components/classroom/outline.ts';
import { CodePreview } from '#components/code/CodePreview.tsx';
import { Dialog } from '#components/site/Dialog.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { classStrings } from '#content/strings/class-table.ts';
import { marksStrings } from '#content/strings/marks.ts';
import { packLink } from '#storage/link.ts';
import { markOf, passKindOf, type Answer } from './answer.ts';
import type { ClassStore } from './class-store.ts';
import { markInWords } from './class-words.ts';
import type { HandIn } from './hand-in.ts';
import { bestSave } from './pupil.ts';
import { Running } from './Running.tsx';

interface Props {
  store: ClassStore;
  exercise: ExerciseOutline;
  save: HandIn;
  answer: Answer;
}

function Onwards({ store, exercise, save, code }: Props & { code: string }): JSX.Element {
  const { language } = store.outline;
  const strings = classStrings[language];
  const link = packLink({ code, from: save.name });
  function exhibit(): void {
    store.exhibits.value = [...store.exhibits.value, { exerciseId: exercise.id, code }];
    store.opened.value = undefined;
  }
  return (
    <p class="classroom-buttons">
      {link.ok && (
        <a
          class="button primary"
          target="_blank"
          href={exerciseHref(exercise, language, link.fragment)}
        >
          {strings.openInLab}
        </a>
      )}
      <button type="button" class="button" data-action="exhibit" onClick={exhibit}>
        {store.exhibits.value.length > 0 ? strings.exhibitSecond : strings.exhibitFirst}
      </button>
      <small>{link.ok ? strings.openAbout : link.problem[language]}</small>
    </p>
  );
}

function Contents(props: Props): JSX.Element {
  const { store, exercise, save, answer } = props;
  const { language } = store.outline;
  const strings = classStrings[language];
  const [wantsDraft, setWantsDraft] = useState(false);
  const judged = answer.checked ?? answer.candidates.at(0);
  const hasLaterDraft = !!judged && answer.draft !== undefined && answer.draft !== judged.code;
  const shown = wantsDraft && hasLaterDraft ? undefined : judged;
  const code = shown?.code ?? answer.draft ?? '';
  const failing = shown && answer.checked?.failing;
  const [mark, kind] = [markOf(answer), passKindOf(answer)];
  const origin = strings.origins[shown?.origin ?? 'draft'];
  return (
    <>
      <p class="version-head">
        <strong>
          <Mark kind={mark} />{' '}
          {kind ? marksStrings[language].passed[kind] : markInWords(mark, language)}
        </strong>
        <small>{titleOf(store.outline, exercise.id)}</small>
      </p>
      {mark === 'lapsed' && <p class="notice">{strings.lapsed}</p>}
      <div class="class-answer">
        <div>
          {failing && (
            <p data-failing>
              {failing.line && <strong>{strings.line(failing.line)} </strong>}
              <Prose text={failing.message} language={language} />
            </p>
          )}
          <CodePreview numbered code={code} markedLine={failing?.line} />
          <p class="classroom-quiet class-origin">
            {[origin, save.fileName].filter(Boolean).join(' · ')}
          </p>
          {hasLaterDraft && (
            <label class="class-extra">
              <input
                type="checkbox"
                checked={wantsDraft}
                onChange={() => setWantsDraft(!wantsDraft)}
              />
              {strings.showDraft}
            </label>
          )}
        </div>
        {shown && <Running code={code} exercise={exercise} language={language} />}
      </div>
      <Onwards {...props} code={code} />
    </>
  );
}

export function AnswerDialog({ store }: { store: ClassStore }): JSX.Element | null {
  const opened = store.opened.value;
  const pupil = opened && store.pupils.value.find(({ key }) => key === opened.pupilKey);
  const exercise = store.exercises.find(({ id }) => id === opened?.exerciseId);
  const save = pupil && exercise && bestSave(pupil, exercise.id);
  const answer = exercise && save?.answers.get(exercise.id);
  if (!pupil || !exercise || !save || !answer) return null;
  return (
    <div class="class-wide">
      <Dialog
        title={pupil.label}
        language={store.outline.language}
        onClose={() => (store.opened.value = undefined)}
      >
        <Contents {...{ store, exercise, save, answer }} />
      </Dialog>
    </div>
  );
}
