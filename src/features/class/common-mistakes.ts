import type { Words } from '#common/words.ts';
import { answerOf, type Pupil } from './pupil.ts';

export interface CommonMistake {
  message: Words;
  pupils: Pupil[];
}

/** The most common first. Pupils are put together only if the very same words are true of each. */
export function mistakesIn(pupils: Pupil[], exerciseId: string): CommonMistake[] {
  const byWords = new Map<string, CommonMistake>();
  for (const pupil of pupils) {
    const message = answerOf(pupil, exerciseId)?.checked?.failing?.message;
    if (!message) continue;
    const words = JSON.stringify(message);
    const mistake = byWords.get(words) ?? { message, pupils: [] };
    mistake.pupils.push(pupil);
    byWords.set(words, mistake);
  }
  return [...byWords.values()].sort((a, b) => b.pupils.length - a.pupils.length);
}
