import { goTo } from '#browser/address.ts';
import { openExerciseWork } from '#storage/exercise-work.ts';
import { readOwnRules, rememberPlaysOnOwnRules, writeOwnRule } from '#storage/own-rules.ts';
import type { Lab } from './lab.ts';

/** Makes a challenge's passing code a changed rule of the finished game, and goes there. */
export function useInGame({ exercise, language, result }: Lab): void {
  const { id, task, changesRule } = exercise;
  const [course] = id.split('/');
  const code = result.value?.source;
  if (!changesRule || code === undefined) return;
  const displaced = readOwnRules(course)[task.name];
  if (displaced !== undefined && displaced !== code) {
    // As on the play page, it can be found again in the history of the rule's exercise.
    const work = openExerciseWork(changesRule);
    work.keepSpare(displaced);
    work.close();
  }
  writeOwnRule(course, task.name, code);
  rememberPlaysOnOwnRules(course, true);
  goTo({ path: `${language}/play/${course}/` });
}
