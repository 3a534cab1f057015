import { formatTime } from '#common/format-time.ts';
import {
  isCore,
  titleOf,
  type ExerciseOutline,
  type Outline,
} from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { csvForExcel } from '#storage/csv.ts';
import { markOf } from './answer.ts';
import { markInWords } from './class-words.ts';
import { answerOf, passedCount, type Pupil } from './pupil.ts';

/** One row a pupil, one column an exercise. Warm-ups and challenges come last. */
export function classCsv(outline: Outline, pupils: Pupil[]): string {
  const { language, courses } = outline;
  const strings = classStrings[language];
  const all = courses.flatMap(({ exercises }) => exercises);
  const [core, extra] = [all.filter(isCore), all.filter((exercise) => !isCore(exercise))];
  const titles = (exercises: ExerciseOutline[]): string[] =>
    exercises.map(({ id }) => titleOf(outline, id));
  const marks = (pupil: Pupil, exercises: ExerciseOutline[]): string[] =>
    exercises.map(({ id }) => markInWords(markOf(answerOf(pupil, id)), language));
  return csvForExcel([
    [
      strings.pupil,
      strings.passed,
      ...titles(core),
      strings.savedAt,
      strings.file,
      strings.extraPassed,
      ...titles(extra),
    ],
    ...pupils.map((pupil) => [
      pupil.label,
      passedCount(pupil, core),
      ...marks(pupil, core),
      formatTime(pupil.saves[0].savedAt, language),
      pupil.saves.map(({ fileName }) => fileName).join('; '),
      passedCount(pupil, extra),
      ...marks(pupil, extra),
    ]),
  ]);
}
