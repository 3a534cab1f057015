import { formatTime } from '#common/format-time.ts';
import type { Language } from '#common/words.ts';
import { titleOf, type Outline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { siteStrings } from '#content/strings/site.ts';
import { csvForExcel } from '#storage/csv.ts';
import { markOf, passedCount, type HandIn, type TableMark } from './hand-in.ts';

export function markInWords(mark: TableMark, language: Language): string {
  return mark === 'unchecked'
    ? classStrings[language].unchecked
    : siteStrings[language].progress[mark];
}

/** One row a hand-in, one column an exercise. */
export function classCsv(outline: Outline, handIns: HandIn[]): string {
  const { language, courses } = outline;
  const { pupil, file, savedAt, passed } = classStrings[language];
  const ids = courses.flatMap((course) => course.exercises.map(({ id }) => id));
  return csvForExcel([
    [pupil, passed, ...ids.map((id) => titleOf(outline, id)), savedAt, file],
    ...handIns.map((handIn) => [
      handIn.name,
      passedCount(handIn),
      ...ids.map((id) => markInWords(markOf(handIn.answers.get(id)), language)),
      formatTime(handIn.savedAt, language),
      handIn.fileName,
    ]),
  ]);
}
