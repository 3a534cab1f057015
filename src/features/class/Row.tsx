import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatTime } from '#common/format-time.ts';
import { Mark } from '#components/classroom/Mark.tsx';
import { isCore, type ExerciseOutline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { roomStrings } from '#content/strings/room.ts';
import { markOf, type TableMark } from './answer.ts';
import type { ClassStore } from './class-store.ts';
import { markInWords } from './class-words.ts';
import { whereIs } from './live/whereabouts.ts';
import { answerOf, passedCount, type Pupil } from './pupil.ts';

/** A row is one stop for Tab, not forty. */
function moveAlongRow(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  event.preventDefault();
}

interface Props {
  store: ClassStore;
  pupil: Pupil;
  exercises: ExerciseOutline[];
  /** Those that begin a course. */
  firsts: ExerciseOutline[];
}

function drawCell(
  { store, pupil, firsts }: Props,
  exercise: ExerciseOutline,
  mark: TableMark,
  isFirstAnswer: boolean,
): JSX.Element {
  const words = markInWords(mark, store.outline.language);
  return (
    <td
      key={exercise.id}
      data-lesson={exercise.id}
      data-progress={mark}
      data-role={exercise.role}
      data-first={firsts.includes(exercise) || undefined}
    >
      {mark === 'untouched' ? (
        <span role="img" aria-label={words}>
          <Mark kind={mark} />
        </span>
      ) : (
        <button
          type="button"
          tabIndex={isFirstAnswer ? 0 : -1}
          title={`${exercise.title} · ${words}`}
          onClick={() => store.open(pupil, exercise.id)}
        >
          <Mark kind={mark} />
        </button>
      )}
    </td>
  );
}

function Where({ store: { outline }, pupil }: Pick<Props, 'store' | 'pupil'>): JSX.Element {
  const { presence } = pupil;
  const state = presence?.isConnected ? 'here' : presence ? 'away' : 'missing';
  const where = whereIs(pupil, outline);
  const title = state === 'away' ? `${roomStrings[outline.language].away} ${where}` : where;
  return (
    <td class="class-where-now" data-presence={state} title={title} aria-label={title}>
      {where}
    </td>
  );
}

export function Row(props: Props): JSX.Element {
  const { store, pupil, exercises } = props;
  const { name, label, saves } = pupil;
  const { language } = store.outline;
  // Preact skips a node that it has seen before, so a checked exercise redraws just its own column.
  const drawn = useMemo(() => new Map<string, JSX.Element>(), [pupil.key, exercises.length]);
  const isNamesake = !store.room && label !== name;
  const all = store.exercises;
  const firstAnswered = exercises.find(({ id }) => answerOf(pupil, id));
  const core = passedCount(pupil, all.filter(isCore));
  const extra = passedCount(pupil, all) - core;
  function cell(exercise: ExerciseOutline): JSX.Element {
    const mark = markOf(answerOf(pupil, exercise.id));
    const key = `${exercise.id} ${mark} ${exercise === firstAnswered}`;
    const node = drawn.get(key) ?? drawCell(props, exercise, mark, exercise === firstAnswered);
    drawn.set(key, node);
    return node;
  }
  return (
    <tr onKeyDown={moveAlongRow}>
      <th scope="row" title={saves.map(({ fileName }) => fileName).join('\n')}>
        {label}
        {saves.length > 1 && <small>{classStrings[language].saves(saves.length)}</small>}
        {isNamesake && <small>{formatTime(saves[0].savedAt, language)}</small>}
        {isNamesake && <small>{saves[0].fileName}</small>}
      </th>
      {store.room && <Where store={store} pupil={pupil} />}
      <td class="class-total">
        <span>{core}</span>
        {extra > 0 && <small title={classStrings[language].extraPassed}>+{extra}</small>}
      </td>
      {exercises.map(cell)}
    </tr>
  );
}
