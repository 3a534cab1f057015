import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import type { Language } from '#common/words.ts';
import type { Task } from '#runner/protocol/program.ts';
import { findExercise, functionExercises, lessonsOf, type ExerciseFolder } from './catalogue.ts';
import { declare, importsOf, parse, type Imported } from './declarations.ts';
import { forReader } from './source-text.ts';

const SHARED_TYPES = ['Grid', 'Cell', 'Point', 'Direction'];

/** The starter is the whole brief: it exports the function to write, and imports what is given. */
export interface Brief {
  task: Task;
  parameters: string[];
  imports: Imported[];
  solutionFile: string;
  /** Whether the solution is a rule of the finished game, and not a first form or a side topic. */
  isFinalRule: boolean;
}

export interface ExerciseCode {
  task: Task;
  starter: string;
  solution: string;
  /** Ambient TypeScript for the editor. */
  declarations: string;
  /** The types and functions that this starter mentions, for the reader to look up. */
  glossary: string;
}

/** A challenge with no starter of its own goes on from the main exercise. */
export function startsFromMain({ role, folder }: ExerciseFolder): boolean {
  return role === 'challenge' && !existsSync(resolve(folder, 'starter.ts'));
}

function starterFile(exercise: ExerciseFolder): string {
  const { folder } = startsFromMain(exercise) ? findExercise(exercise.lessonId) : exercise;
  return resolve(folder, 'starter.ts');
}

function exportedFunction({ statements }: ts.SourceFile): ts.FunctionDeclaration | undefined {
  return statements
    .filter(ts.isFunctionDeclaration)
    .find((statement) => statement.getText().startsWith('export '));
}

export function briefOf(exercise: ExerciseFolder): Brief {
  const starter = parse(starterFile(exercise));
  const own = resolve(exercise.folder, 'solution.ts');
  // Where readers declare the function themselves, the starter is only a comment.
  const exported = exportedFunction(starter.statements.length > 0 ? starter : parse(own));
  const name = exported?.name?.text;
  if (!name) throw new Error(`${exercise.folder}/starter.ts must export the function to write.`);

  const kebab = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const rule = `src/games/${exercise.course}/rules/${kebab}.ts`;
  const isFinalRule = !existsSync(own);
  if (isFinalRule && !existsSync(rule)) {
    throw new Error(
      `${exercise.id} has no solution. Write ${rule}, or a solution.ts in its folder.`,
    );
  }
  const imports = importsOf(starter);
  const given = imports.filter(({ isType }) => !isType).map((imported) => imported.name);
  const parameters = exported.parameters.map((parameter) => parameter.name.getText());
  const solutionFile = isFinalRule ? rule : own;
  return { task: { name, given }, parameters, imports, isFinalRule, solutionFile };
}

export function taskOf(exercise: ExerciseFolder): Task {
  const { slug, isProgram } = exercise;
  return isProgram ? { name: slug, given: [], isProgram } : briefOf(exercise).task;
}

/** The exercises that teach a finished game's rules in their final form. */
export function finalRuleExercises(course: string): ExerciseFolder[] {
  return functionExercises(lessonsOf(course)).filter(
    (exercise) => exercise.role === 'core' && briefOf(exercise).isFinalRule,
  );
}

/** The exercise that teaches the finished game's rule of which a challenge makes another version. */
export function ruleChangedBy(exercise: ExerciseFolder): ExerciseFolder | undefined {
  if (exercise.role !== 'challenge' || exercise.isProgram) return undefined;
  const { name } = taskOf(exercise);
  return finalRuleExercises(exercise.course).find((rule) => taskOf(rule).name === name);
}

/** Ambient TypeScript for all that these exercises give, and for the shared types. */
export function declarationsFor(exercises: ExerciseFolder[]): string {
  const file = resolve('src/games/engine/types.ts');
  const shared = SHARED_TYPES.map((name) => ({ name, file, isType: true }));
  return declare([...exercises.flatMap((exercise) => briefOf(exercise).imports), ...shared]).join(
    '\n',
  );
}

export function exerciseCode(exercise: ExerciseFolder, language: Language): ExerciseCode {
  const { task, imports, solutionFile } = briefOf(exercise);
  const read = (file: string): string => forReader(readFileSync(file, 'utf8'), language);
  return {
    task,
    starter: read(starterFile(exercise)),
    solution: read(solutionFile),
    declarations: declarationsFor([exercise]),
    glossary: declare(imports)
      .map((text) => text.replace(/^declare /, ''))
      .join('\n'),
  };
}
