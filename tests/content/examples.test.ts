import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lessons } from '#build/catalogue.ts';
import { constructsIn } from '#build/constructs.ts';
import { flowchartOf } from '#build/flowchart/flowchart.ts';
import { examplesOf } from '#build/listing-examples.ts';
import { inLanguage } from '#build/source-text.ts';
import { withHelpers } from '#common/example-code.ts';
import { LANGUAGES, say } from '#common/words.ts';
import { LEDGER } from '#content/ledger.ts';
import { entryForProblem } from '#content/reference/problems.ts';
import { ENTRIES, entryForCode, entryForTerm } from '#content/reference/sections.ts';
import { freshWorker, start } from '../unit/studio/play.ts';

/** Also in bold: the names of buttons and labels, and words that are only stressed. */
const NOT_TERMS = {
  en: 'Run|Reset|Step through|Open in the studio|New deal|Start|Quit|Solve|Use my own functions|Rules|status labels|log|home|second|one|0|1|move|eat|crash',
  zh: '运行|重置|单步查看|在工作室里打开|新的一局|开始|退出|自动求解|换上我写的函数|规则|状态标签|到家|第二个|要么|一遍|不会|0|1|走|吃|撞',
};

const worker = freshWorker();

/** Whether it prints, draws or has a variable within a second. It throws if the program stops. */
async function showsSomething(source: string) {
  const game = await start(source, { worker });
  const last = game.first.failure ? game.first : await game.play(60);
  if (last.failure) throw new Error(`${JSON.stringify(last.failure.fault)}\n${source}`);
  const shown = [game.shapes(), Object.keys(game.variables())];
  return source.includes('console.log(') || shown.some(({ length }) => length > 0);
}

describe.for(LANGUAGES)('in %s', (language) => {
  test.for(lessons.flatMap((lesson) => examplesOf(lesson, language)))(
    'the listing %s runs and shows something',
    async ([, { code, helpers }]) => {
      expect(await showsSomething(withHelpers(code, helpers))).toBe(true);
    },
  );

  test.for(ENTRIES.filter(({ example }) => example))(
    'the example of $id runs and shows something',
    async ({ example }) => {
      expect(await showsSomething(inLanguage(example!, language))).toBe(true);
    },
  );

  test('every term that a lesson sets in bold can be looked up', () => {
    const terms = lessons.flatMap(({ text }) => [
      ...text[language].matchAll(/\*\*([^*`\n]+)\*\*/g),
    ]);
    const unknown = terms.map(([, term]) => term).filter((term) => !entryForTerm(term));
    expect([...new Set(unknown)].sort()).toEqual(NOT_TERMS[language].split('|').sort());
  });
});

describe('the reference', () => {
  test('has each id once, and names real lessons', () => {
    expect(new Set(ENTRIES.map(({ id }) => id)).size).toBe(ENTRIES.length);
    const known = ['studio', ...lessons.map(({ id }) => id)];
    expect(ENTRIES.filter(({ lesson }) => !known.includes(lesson))).toEqual([]);
  });

  test('has every function of the kit', () => {
    const kit = readFileSync('src/kit/take-away/kit.ts', 'utf8');
    const names = kit.match(/(?<=^export function )\w+/gm)!.filter((name) => name !== 'play');
    expect(names.filter((name) => !entryForCode(name, true))).toEqual([]);
  });

  test('has every construct in the ledger', () => {
    const examples = ENTRIES.flatMap(({ example }) => example ?? []);
    const shown = new Set(examples.flatMap((code) => [...constructsIn(code)]));
    const missing = Object.keys(LEDGER).filter(
      (name) => !shown.has(name) && !entryForCode(name, true) && !entryForTerm(name),
    );
    expect(missing).toEqual([]);
  });

  test.for([
    ['assignment-in-condition', 'comparison'],
    ['endless-loop', 'while'],
    ['unknown-name', 'variable'],
    ['a kind that is not listed', 'bug'],
  ])('the problem %s leads to %s', ([kind, id]) => {
    expect(ENTRIES.find((entry) => entry.id === entryForProblem(kind))?.id).toBe(id);
  });
});

test('a flowchart has each step once, with a yes and a no for each test', () => {
  const code =
    'function f(a: number) { for (let i = 0; i < a; i++) { if (i > 2) return i; } return 0; }';
  const { picture, name } = flowchartOf(code, 'en');
  const texts = picture.shapes.flatMap((shape) =>
    shape.kind === 'text' ? say(shape.text, 'en') : [],
  );
  expect(name).toBe('f');
  expect(texts.sort()).toEqual(
    [
      'Start',
      'i = 0',
      'i < a',
      'i > 2',
      'return i',
      'i++',
      'return 0',
      'yes',
      'yes',
      'no',
      'no',
    ].sort(),
  );
});
