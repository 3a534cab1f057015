import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatTime } from '#common/format-time.ts';
import { Mark } from '#components/classroom/Mark.tsx';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { markInWords } from './class-csv.ts';
import type { ClassStore } from './class-store.ts';
import { markOf, passedCount, type HandIn, type TableMark } from './hand-in.ts';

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
  handIn: HandIn;
  exercises: ExerciseOutline[];
  /** Another file has the same name in it. */
  namesake: boolean;
}

function drawCell(
  { store, handIn, exercises }: Props,
  exercise: ExerciseOutline,
  mark: TableMark,
): JSX.Element {
  const words = markInWords(mark, store.outline.language);
  const isFirstAnswer = exercise === exercises.find(({ id }) => handIn.answers.has(id));
  return (
    <td
      key={exercise.id}
      data-lesson={exercise.id}
      data-progress={mark}
      data-first={exercise.isFirst || undefined}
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
          onClick={() => (store.opened.value = { handIn, exerciseId: exercise.id })}
        >
          <Mark kind={mark} />
        </button>
      )}
    </td>
  );
}

export function Row(props: Props): JSX.Element {
  const { store, handIn, exercises, namesake } = props;
  // Preact skips a node that it has seen before, so a checked exercise redraws just its own column.
  const drawn = useMemo(() => new Map<string, JSX.Element>(), [handIn]);
  function cell(exercise: ExerciseOutline): JSX.Element {
    const mark = markOf(handIn.answers.get(exercise.id));
    const key = `${exercise.id} ${mark}`;
    const node = drawn.get(key) ?? drawCell(props, exercise, mark);
    drawn.set(key, node);
    return node;
  }
  return (
    <tr onKeyDown={moveAlongRow}>
      <th scope="row" title={handIn.fileName}>
        {handIn.name}
        {namesake && <small>{formatTime(handIn.savedAt, store.outline.language)}</small>}
      </th>
      <td class="class-total">
        <span>{passedCount(handIn)}</span>
      </td>
      {exercises.map(cell)}
    </tr>
  );
}
