import { LEDGER } from '#content/ledger.ts';
import { KIT_FUNCTIONS } from '#kit/names.ts';
import { lessonsOf, type LessonFolder } from './catalogue.ts';
import { constructsIn } from './constructs.ts';
import { exerciseCode } from './exercise-code.ts';
import { listingCode } from './listing-code.ts';
import { programCode } from './program-code.ts';

export const FIRST_COURSE = 'start';

/** Every listing, starter and model answer of a lesson. */
export function codeIn(lesson: LessonFolder): string[] {
  const tags = lesson.text.en.matchAll(/<Listing file="([^"]*)"(?: region="([^"]*)")?/g);
  const listings = [...tags].map(([, file, region]) => listingCode(lesson, { file, region }, 'en'));
  const exercises = lesson.exercises.flatMap((exercise) => {
    const { starter, solution } = (exercise.isProgram ? programCode : exerciseCode)(exercise, 'en');
    return [starter, solution];
  });
  return [...listings, ...exercises];
}

export function constructsOf(lesson: LessonFolder, code = codeIn(lesson)): Set<string> {
  const builtIns = lesson.hasPrograms ? KIT_FUNCTIONS : [];
  return new Set(code.flatMap((each) => [...constructsIn(each, builtIns)]));
}

/** Each First Steps lesson that a course's code needs, by the first of its lessons that does. */
export function leanedOn(course: string): { from: LessonFolder; needs: LessonFolder[] }[] {
  const left = new Set(lessonsOf(FIRST_COURSE));
  return lessonsOf(course).flatMap((from) => {
    const teachers = [...constructsOf(from)].flatMap(
      (construct) => LEDGER[construct]?.lessons ?? [],
    );
    const needs = [...left].filter(({ id }) => teachers.includes(id));
    for (const lesson of needs) left.delete(lesson);
    return needs.length > 0 ? [{ from, needs }] : [];
  });
}
