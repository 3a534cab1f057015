import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Change } from '#authoring/program.ts';
import type { Language } from '#common/words.ts';
import { statementsOf, withStatements } from '#runner/compiler/program/statements.ts';
import { findLesson, lessons, lessonsOf, type ExerciseFolder } from './catalogue.ts';
import { sourceFiles } from './source-files.ts';
import { forReader, inLanguage } from './source-text.ts';
import { wholeProgram } from './whole-program.ts';

/** A longer program is shown on slides and paper by the parts that change. */
const LONGEST_SHOWN_WHOLE = 22;

const changeFiles = import.meta.glob<Change[]>('/src/content/lessons/**/changes.ts', {
  import: 'changes',
  eager: true,
});

export interface ProgramCode {
  starter: string;
  solution: string;
}

export function withChanges(code: string, changes: Change[]): string {
  return changes.reduce((before, [from, to]) => {
    const pieces = before.split(from);
    if (pieces.length !== 2) throw new Error(`"${from}" is there ${pieces.length - 1} times.`);
    return pieces.join(to);
  }, code);
}

/** The exercise whose answer this one starts from: the one before a challenge, or the one that its starter re-exports. */
export function continuedBy(exercise: ExerciseFolder): ExerciseFolder | undefined {
  const { folder, lessonId, role } = exercise;
  const lesson = findLesson(lessonId);
  if (role === 'challenge' && !existsSync(resolve(lesson.folder, 'program.ts'))) {
    return lesson.exercises.filter((each) => each.role === 'core').pop();
  }
  const file = resolve(folder, 'starter.ts');
  const from = existsSync(file) && /^export \* from '(.*)';$/m.exec(readFileSync(file, 'utf8'));
  if (!from) return undefined;
  const earlier = dirname(resolve(folder, from[1]));
  return lessons
    .flatMap(({ exercises }) => exercises)
    .find((exercise) => resolve(exercise.folder) === earlier);
}

/** The functions that an exercise in a whole-program lesson leaves for the reader to write. */
export function gapsOf({ folder }: ExerciseFolder, language: Language): string {
  const file = resolve(folder, 'starter.ts');
  return existsSync(file) ? forReader(readFileSync(file, 'utf8'), language) : '';
}

export function programCode(exercise: ExerciseFolder, language: Language): ProgramCode {
  const whole = wholeProgram(findLesson(exercise.lessonId), language);
  const changes = changeFiles[`/${exercise.folder}/changes.ts`] ?? [];
  const translated = changes.map(([from, to]): Change => [from, inLanguage(to, language)]);
  if (whole) {
    return {
      starter: withStatements(whole, gapsOf(exercise, language)),
      solution: withChanges(whole, translated),
    };
  }
  const read = (name: string): string =>
    forReader(readFileSync(resolve(exercise.folder, name), 'utf8'), language);
  const earlier = continuedBy(exercise);
  const starter = earlier ? programCode(earlier, language).solution : read('starter.ts');
  const solution = changes.length > 0 ? withChanges(starter, translated) : read('solution.ts');
  return { starter, solution };
}

/** For a long program: the top-level statements that the starter and the answer do not share. */
export function excerptOf({ starter, solution }: ProgramCode): ProgramCode | undefined {
  if (solution.trimEnd().split('\n').length <= LONGEST_SHOWN_WHOLE) return undefined;
  const notIn = (other: string, code: string): string => {
    const shared = statementsOf(other).map(({ text }) => text);
    const own = statementsOf(code).filter(({ text }) => !shared.includes(text));
    const spaced = own.map(({ text }) => (text.includes('\n') ? `\n${text}\n` : text));
    return `${spaced.join('\n').replaceAll('\n\n\n', '\n\n').trim()}\n`;
  };
  return { starter: notIn(solution, starter), solution: notIn(starter, solution) };
}

/** The model answer that a course of programs ends with. */
export function finalProgramOf(course: string, language: Language): string {
  const core = lessonsOf(course).flatMap(({ exercises }) =>
    exercises.filter(({ role }) => role === 'core'),
  );
  return programCode(core[core.length - 1], language).solution;
}

export function studioExample(name: string, language: Language): string {
  const [file] = sourceFiles(`content/studio/examples/${name}.ts`);
  return forReader(readFileSync(file, 'utf8'), language);
}
