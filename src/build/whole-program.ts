import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Language } from '#common/words.ts';
import { programStrings } from '#content/strings/program.ts';
import { statementsOf } from '#runner/compiler/program/statements.ts';
import { findLesson, type LessonFolder } from './catalogue.ts';
import { declare, importsOf, parse, type Imported } from './declarations.ts';
import { briefOf, finalRuleExercises } from './exercise-code.ts';
import { forReader } from './source-text.ts';

/** The line of a program.ts that the lessons' types and functions take the place of. */
const TAUGHT_MARK = '// #taught\n';

const made = new Map<string, string>();

function titleOf(lessonId: string, language: Language): string {
  return /^title: ["']?(.*?)["']?$/m.exec(findLesson(lessonId).text[language])?.[1] ?? '';
}

/** All that a file imports, and all that the rules among those import, but for what it has itself. */
function neededBy(file: string, own: string[]): Imported[] {
  const found = new Map(importsOf(parse(file)).map((imported) => [imported.name, imported]));
  for (const { isType, file: from } of found.values()) {
    if (isType || !isRule(from)) continue;
    for (const next of importsOf(parse(from))) {
      if (!own.includes(next.name) && !found.has(next.name)) found.set(next.name, next);
    }
  }
  return [...found.values()];
}

const isRule = (file: string): boolean => basename(dirname(file)) === 'rules';

/** A lesson's program.ts as a reader sees it, with the real rule files in place of its imports. */
export function wholeProgram(lesson: LessonFolder, language: Language): string | undefined {
  const file = resolve(lesson.folder, 'program.ts');
  if (!existsSync(file)) return undefined;
  const read = (path: string): string => forReader(readFileSync(path, 'utf8'), language);
  const frame = read(file);
  const known = made.get(language + frame);
  if (known) return known;

  const needed = neededBy(
    file,
    statementsOf(frame).flatMap(({ names }) => names),
  );
  const taught = finalRuleExercises(lesson.course);
  const functions = needed
    .filter(({ isType, file: from }) => !isType && isRule(from))
    .map(({ name, file: from }) => {
      const exercise = taught.find((each) => briefOf(each).task.name === name);
      const title = exercise && titleOf(exercise.lessonId, language);
      return (title ? `// ${programStrings[language].fromLesson(title)}\n` : '') + read(from);
    });
  const types = declare(needed.filter(({ isType }) => isType)).join('\n');
  const whole = frame.replace(TAUGHT_MARK, () => [`${types}\n`, ...functions].join('\n'));
  made.set(language + frame, whole);
  return whole;
}
