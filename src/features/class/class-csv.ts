import { formatTime } from '#common/format-time.ts';
import { titleOf, type Outline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { csvForExcel } from '#storage/csv.ts';
import { markOf } from './answer.ts';
import { markInWords } from './class-words.ts';
import { answerOf, passedCount, type Pupil } from './pupil.ts';

/** One row a pupil, one column an exercise. */
export function classCsv(outline: Outline, pupils: Pupil[]): string {
  const { language, courses } = outline;
  const strings = classStrings[language];
  const ids = courses.flatMap((course) => course.exercises.map(({ id }) => id));
  const titles = ids.map((id) => titleOf(outline, id));
  return csvForExcel([
    [strings.pupil, strings.passed, ...titles, strings.savedAt, strings.file],
    ...pupils.map((pupil) => [
      pupil.label,
      passedCount(pupil),
      ...ids.map((id) => markInWords(markOf(answerOf(pupil, id)), language)),
      formatTime(pupil.saves[0].savedAt, language),
      pupil.saves.map(({ fileName }) => fileName).join('; '),
    ]),
  ]);
}
