import type { Language } from '#common/words.ts';
import { GUIDE } from './guide.ts';

/** What the editor knows of the kit, with the guide's words as its help. */
export function kitDeclarations(language: Language): string {
  const functions = GUIDE.flatMap(({ entries }) => entries).flatMap(({ declares = [], about }) =>
    declares.map((signature) => `/** ${about[language]} */\ndeclare function ${signature};\n`),
  );
  return `${functions.join('')}declare const performance: { now(): number };\n`;
}
