import { readFileSync } from 'node:fs';
import { findCourse, lessonsOf, type ExerciseFolder } from '#build/catalogue.ts';
import { briefOf, finalRuleExercises } from '#build/exercise-code.ts';
import { gapsOf } from '#build/program-code.ts';
import { forReader } from '#build/source-text.ts';
import { wholeProgram } from '#build/whole-program.ts';
import type { Language } from '#common/words.ts';
import { namesOf, statementsOf } from '#runner/compiler/program/statements.ts';
import type { WholeGame, WrittenPart } from './whole-game.ts';

/** A course's whole game in one file, if it has one, and the lesson that reads through it. */
export function wholeGameOf(
  course: string,
  language: Language,
): { lessonId: string; game: WholeGame } | undefined {
  const lesson = lessonsOf(course).find((each) => wholeProgram(each, language));
  const source = lesson && wholeProgram(lesson, language);
  if (!lesson || !source) return undefined;
  const declared = namesOf(statementsOf(source));

  function rulePart(exercise: ExerciseFolder): WrittenPart {
    const { task, imports } = briefOf(exercise);
    const lacking = imports.filter(({ name, isType }) => !isType && !declared.includes(name));
    const given = lacking.map(({ file }) => forReader(readFileSync(file, 'utf8'), language));
    return { name: task.name, exerciseId: exercise.id, isProgram: false, given: given.join('\n') };
  }

  const gaps = lesson.exercises.flatMap((exercise) =>
    namesOf(statementsOf(gapsOf(exercise, language))).map((name) => ({
      name,
      exerciseId: exercise.id,
      isProgram: true,
      given: '',
    })),
  );
  const parts = [...finalRuleExercises(course).map(rulePart), ...gaps];
  return {
    lessonId: lesson.id,
    game: { title: findCourse(course).title[language], source, parts },
  };
}
