import { globSync, readFileSync } from 'node:fs';
import type { Runs } from '#authoring/runs.ts';
import type { ExampleCode } from '#common/example-code.ts';
import type { Language } from '#common/words.ts';
import { namesOf, statementsOf, type Statement } from '#runner/compiler/program/statements.ts';
import type { LessonFolder } from './catalogue.ts';
import { listingCode, listingKey, listingName, listingsOf } from './listing-code.ts';
import { forReader } from './source-text.ts';

const runFiles = import.meta.glob<Runs>('/src/content/lessons/*/*/runs.ts', {
  import: 'runs',
  eager: true,
});

function placed(listing: string, lines: string[] = ['…']): string {
  const filled = lines.map((line) => {
    const indent = /^( *)…$/.exec(line)?.[1];
    return indent === undefined ? line : listing.trimEnd().replace(/^(?=.)/gm, indent);
  });
  return `${filled.join('\n')}\n`;
}

function gameFunctions(course: string): Statement[] {
  return globSync([`src/games/${course}/rules/*.ts`, 'src/games/engine/grid.ts']).flatMap((file) =>
    statementsOf(forReader(readFileSync(file, 'utf8'), 'en')),
  );
}

/** Those of `functions` that the code calls, and those that they call. */
function helpersFor(code: string, functions: Statement[]): ExampleCode['helpers'] {
  const own = namesOf(statementsOf(code));
  const found = new Map([['', code]]);
  for (const caller of found.values()) {
    for (const {
      names: [name],
      text,
    } of functions) {
      if (name && !own.includes(name) && new RegExp(`\\b${name}\\(`).test(caller))
        found.set(name, text);
    }
  }
  found.delete('');
  return Object.fromEntries(found);
}

/** Each of a lesson's listings as a program, by its key. */
export function examplesOf(lesson: LessonFolder, language: Language): [string, ExampleCode][] {
  const runs = runFiles[`/${lesson.folder}/runs.ts`] ?? {};
  const listings = listingsOf(lesson);
  const spare = Object.keys(runs).find((name) => !listings.map(listingName).includes(name));
  if (spare) throw new Error(`${lesson.folder}/runs.ts has "${spare}", which is not a listing.`);
  const functions = gameFunctions(lesson.course);
  return listings.map((source) => {
    const code = placed(listingCode(lesson, source, language), runs[listingName(source)]);
    return [listingKey(lesson, source), { code, helpers: helpersFor(code, functions) }];
  });
}
