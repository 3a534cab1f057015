import { readFileSync } from 'node:fs';
import { studioExample } from '#build/program-code.ts';
import { inLanguage } from '#build/source-text.ts';
import { sourceFiles } from '#build/source-files.ts';
import type { Language } from '#common/words.ts';
import { EXAMPLES, type StudioFiles } from '#components/program/studio-files.ts';
import { kitDeclarations } from '#content/studio/declarations.ts';
import { plainSource } from '#runner/compiler/program/plain-source.ts';
import { devDependencies } from '../../../package.json';
import type { StudioData } from './studio-data.ts';

const read = (file: string): string => readFileSync(sourceFiles(file)[0], 'utf8');

export function studioData(language: Language): StudioData {
  return {
    language,
    firstGame: studioExample('first', language),
    declarations: kitDeclarations(language),
  };
}

export function studioFiles(language: Language): StudioFiles {
  const examples = Object.fromEntries(
    EXAMPLES.map((name) => [name, studioExample(name, language)]),
  );
  const typeScript = inLanguage(read('kit/take-away/kit.ts'), language);
  const javaScript = plainSource(typeScript, 'JavaScript').replace(/\n{3,}/g, '\n\n');
  const { typescript, vite } = devDependencies;
  return {
    examples: examples as StudioFiles['examples'],
    kit: { typeScript, javaScript },
    versions: { typescript, vite },
  };
}
