import { CHINESE_NAMES } from '#content/names.ts';
import type { LessonFolder } from './catalogue.ts';
import { exerciseCode } from './exercise-code.ts';
import { excerptOf, programCode } from './program-code.ts';

/** The code of a lesson's core exercises, less its comments. */
export function coreCodeOf({ exercises }: LessonFolder): string {
  const texts = exercises
    .filter(({ role }) => role === 'core')
    .flatMap((exercise) => {
      if (exercise.isProgram) {
        const code = programCode(exercise, 'zh');
        return (excerptOf(code) ?? code).solution;
      }
      const { starter, solution, glossary } = exerciseCode(exercise, 'zh');
      return [starter, glossary, solution];
    });
  return texts.join('\n').replace(/\/\/.*/g, '');
}

/** The English names in its exercises and its sentences, each with its meaning in Chinese. */
export function englishNamesOf(lesson: LessonFolder): [name: string, meaning: string][] {
  const quoted = lesson.text.zh.match(/`[^`\n]+`/g) ?? [];
  const names = new Set([coreCodeOf(lesson), ...quoted].join(' ').match(/[A-Za-z]\w+/g));
  return [...CHINESE_NAMES]
    .filter(([name]) => names.has(name))
    .sort(([a], [b]) => a.localeCompare(b, 'en'));
}
