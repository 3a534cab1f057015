import { formatTime } from '#common/format-time.ts';
import { isCore, titleOf, type ExerciseOutline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { marksStrings } from '#content/strings/marks.ts';
import { PASS_KINDS } from '#storage/live/marking.ts';
import type { Rows, Sheet } from '#storage/xlsx.ts';
import { markOf, passKindOf } from '../answer.ts';
import type { ClassStore } from '../class-store.ts';
import { markInWords } from '../class-words.ts';
import { answerOf, gamesOf, passedCount, type Pupil } from '../pupil.ts';
import { counted, fullMarks, gameMarksOf, scoreOf } from './points.ts';

/** A number has a column of its own, where it can be sorted and looked up. */
const nameOf = ({ number, name, label }: Pupil): string => (number ? name : label);

/** One row a pupil, one column an exercise. Warm-ups and challenges come after the others. */
export function progressSheet({ outline, exercises: all, feed, pupils }: ClassStore): Rows {
  const { language } = outline;
  const [strings, marking] = [classStrings[language], marksStrings[language]];
  const [core, extra] = [all.filter(isCore), all.filter((exercise) => !isCore(exercise))];
  const scheme = feed.scheme.value;
  const titles = (exercises: ExerciseOutline[]): string[] =>
    exercises.map(({ id }) => titleOf(outline, id));
  const marks = (pupil: Pupil, exercises: ExerciseOutline[]): string[] =>
    exercises.map(({ id }) => markInWords(markOf(answerOf(pupil, id)), language));
  const chosen = counted(all, scheme);
  return [
    [
      ...[strings.pupil, strings.passed, ...titles(core), strings.savedAt, strings.file],
      ...[strings.extraPassed, ...titles(extra), marking.number, marking.points],
      ...PASS_KINDS.map((kind) => marking.kinds[kind]),
      marking.gameMarks,
    ],
    ...pupils.value.map((pupil) => {
      const { points, counts } = scoreOf(pupil, chosen, scheme);
      return [
        ...[nameOf(pupil), passedCount(pupil, core), ...marks(pupil, core)],
        formatTime(pupil.saves.at(0)?.savedAt, language),
        pupil.saves.map(({ fileName }) => fileName).join('; '),
        ...[passedCount(pupil, extra), ...marks(pupil, extra), pupil.number ?? '', points],
        ...PASS_KINDS.map((kind) => counts[kind]),
        gameMarksOf(pupil, feed) ?? '',
      ];
    }),
  ];
}

export function workbookSheets({ outline, exercises, feed, pupils }: ClassStore): Sheet[] {
  const { language } = outline;
  const strings = marksStrings[language];
  const scheme = feed.scheme.value;
  const chosen = counted(exercises, scheme);
  const whoHeadings = [strings.number, classStrings[language].pupil];
  const who = (pupil: Pupil): string[] => [pupil.number ?? '', nameOf(pupil)];
  const titles = (some: ExerciseOutline[]): string[] => some.map(({ id }) => titleOf(outline, id));

  const marks = pupils.value.map((pupil) => {
    const { points, counts, kinds } = scoreOf(pupil, chosen, scheme);
    return [
      ...[...who(pupil), points, fullMarks(chosen, scheme)],
      ...PASS_KINDS.map((kind) => counts[kind]),
      gameMarksOf(pupil, feed) ?? '',
      ...kinds.map((kind) => (kind ? scheme.points[kind] : 0)),
    ];
  });
  const passes = pupils.value.map((pupil) => [
    ...who(pupil),
    ...exercises.map(({ id }) => {
      const answer = answerOf(pupil, id);
      const kind = passKindOf(answer);
      return kind ? strings.passed[kind] : markInWords(markOf(answer), language);
    }),
  ]);
  const games = pupils.value.flatMap((pupil) =>
    gamesOf(pupil).map(({ id, title }) => {
      const { mark = '', comment = '' } = feed.reviewOf(pupil, id) ?? {};
      return [...who(pupil), title, mark, comment];
    }),
  );
  const kinds = PASS_KINDS.map((kind) => strings.kinds[kind]);
  const totals = [strings.points, strings.outOf, ...kinds, strings.gameMarks];
  const { views } = classStrings[language];
  return [
    { name: views.marks, rows: [[...whoHeadings, ...totals, ...titles(chosen)], ...marks] },
    { name: views.progress, rows: [[...whoHeadings, ...titles(exercises)], ...passes] },
    {
      name: views.games,
      rows: [[...whoHeadings, strings.game, strings.mark, strings.comment], ...games],
    },
    {
      name: strings.notes,
      rows: [
        [strings.kindOfPass, strings.points],
        ...PASS_KINDS.map((kind) => [strings.kinds[kind], scheme.points[kind]]),
        [],
        [strings.cannotProve],
      ],
    },
  ];
}
