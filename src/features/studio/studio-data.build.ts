import { readFileSync } from 'node:fs';
import { forReader, inLanguage } from '#build/source-text.ts';
import { sourceFiles } from '#build/source-files.ts';
import type { Language } from '#common/words.ts';
import { GUIDE } from '#content/studio/guide.ts';
import { plainSource } from '#runner/compiler/program/plain-source.ts';
import { devDependencies } from '../../../package.json';
import { EXAMPLES, type StudioData, type StudioFiles } from './studio-data.ts';

const read = (file: string): string => readFileSync(sourceFiles(file)[0], 'utf8');

/** A beginner's functions do not say that they return nothing. */
export function exampleCode(name: string, language: Language): string {
  return forReader(read(`content/studio/examples/${name}.ts`), language).replaceAll(
    '): void {',
    ') {',
  );
}

/** What the editor knows of the kit, with the guide's words as its help. */
export function kitDeclarations(language: Language): string {
  const functions = GUIDE.flatMap(({ entries }) => entries).flatMap(({ declares = [], about }) =>
    declares.map((signature) => `/** ${about[language]} */\ndeclare function ${signature};\n`),
  );
  return `${functions.join('')}declare const performance: { now(): number };\n`;
}

export function studioData(language: Language): StudioData {
  return {
    language,
    firstGame: exampleCode('first', language),
    declarations: kitDeclarations(language),
  };
}

export function studioFiles(language: Language): StudioFiles {
  const examples = Object.fromEntries(EXAMPLES.map((name) => [name, exampleCode(name, language)]));
  const typeScript = inLanguage(read('kit/take-away/kit.ts'), language);
  const javaScript = plainSource(typeScript, 'JavaScript').replace(/\n{3,}/g, '\n\n');
  const { typescript, vite } = devDependencies;
  return {
    examples: examples as StudioFiles['examples'],
    kit: { typeScript, javaScript },
    versions: { typescript, vite },
  };
}
