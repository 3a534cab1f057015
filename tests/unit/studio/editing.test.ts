import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '#common/words.ts';
import { dragged, tweakableAt } from '#components/editor/monaco/tweakable.ts';
import { createTypeService } from '#components/editor/monaco/types/service.ts';
import { GUIDE } from '#content/studio/guide.ts';
import { insertExample } from '#features/studio/guide/insert-example.ts';
import { resized, spritesIn, withRows } from '#features/studio/painter/sprites-in.ts';
import { kitDeclarations } from '#content/studio/declarations.ts';
import { lessons } from '#build/catalogue.ts';
import { programCode, studioExample } from '#build/program-code.ts';
import { EXAMPLES } from '#components/program/studio-files.ts';
import { KIT_FUNCTIONS } from '#kit/names.ts';
import { shapeUnder } from '#render/stage/hit.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { findDoubt } from '#runner/compiler/explain/lint/linter.ts';
import { plainSource } from '#runner/compiler/program/plain-source.ts';
import { problemOf, start } from './play.ts';

const ENTRIES = GUIDE.flatMap(({ entries }) => entries);
const types = createTypeService(kitDeclarations('zh'));

async function expectSound(code: string) {
  expect([await problemOf(code), findDoubt(parse(code)), types.errors(code)], code).toEqual([
    undefined,
    undefined,
    [],
  ]);
}

describe('the guide', () => {
  it('declares the whole kit, with help in the reader’s language', () => {
    const offered = types
      .completions('', 0)
      .filter(({ about }) => /\p{Script=Han}/u.test(about ?? ''));
    expect(offered.map(({ name }) => name).sort()).toEqual([...KIT_FUNCTIONS].sort());
    expect(types.describe('circle(1, 2, 3)', 1)?.about).toContain('画圆');
  });

  it.each(ENTRIES)(
    'has an example of $heading that works in any program, twice',
    async ({ example }) => {
      for (const before of ['', studioExample('bird', 'en').replace(/\bspeed\b/g, 'fall')]) {
        await expectSound(insertExample(insertExample(before, example), example));
      }
    },
  );

  it('has examples that all work together', async () => {
    await expectSound(ENTRIES.reduce((code, { example }) => insertExample(code, example), ''));
  });

  it('fits an example to the reader’s own function', () => {
    const example = { onTap: 'console.log(x, y);' };
    expect(insertExample('const onTap = (across: number) => { /* } */ };\n', example)).toBe(
      'const onTap = (across: number, y) => { /* } */\n  console.log(across, y);\n};\n',
    );
  });
});

it.each(lessons.flatMap(({ exercises }) => exercises).filter(({ isProgram }) => isProgram))(
  'the model answer of $id has no type error',
  (exercise) => expect(types.errors(programCode(exercise, 'en').solution)).toEqual([]),
);

it.each(['first', ...EXAMPLES])('the example %s is sound in both languages', async (name) => {
  for (const language of LANGUAGES) await expectSound(studioExample(name, language));
  expect(studioExample(name, 'zh')).toMatch(/^\/\/ \p{Script=Han}/u);
});

it.each([
  ['rect(-12.5, y2);', 7, '-12.5'],
  ['x = a - 3;', 8, '3'],
  ['x = a-3;', 6, '3'],
  ['x = y2;', 5, undefined],
  ["text('12', 0); // 12", 7, undefined],
  ["background('navy');", 13, 'navy'],
  ["keyDown('a');", 9, undefined],
])('finds what can be changed in %j at %i', (line, offset, text) => {
  const found = tweakableAt(line, offset);
  expect(found && line.slice(found.start, found.end)).toBe(text);
});

it('drags a number by its own last digit', () => {
  expect([dragged('240', 10), dragged('3', -40), dragged('0.25', 5), dragged('1', -8)]).toEqual([
    '250',
    '-2',
    '0.30',
    '0',
  ]);
});

it('edits a sprite in place, and takes no other text for one', () => {
  const code = 'const a = `no more`;\nconst SHIP = `\n    .r\n    k\n  `; // end\n';
  const [ship, ...others] = spritesIn(code);
  expect([ship.name, ship.rows, others]).toEqual(['SHIP', ['.r', 'k.'], []]);
  expect(withRows(code, ship, resized(ship.rows, 3, 1))).toBe(code.replace('.r\n    k', '.r.'));
});

it('finds the topmost shape under a point', async () => {
  const { session } = await start(`background('red');
    rect(100, 100, -50, 50);
    circle(100, 100, 20);
    line(200, 0, 300, 100);
    text('ab', 400, 0, 'red', 20, 'right');`);
  const lineAt = ([x, y]: number[]) => shapeUnder(session.shown!.drawing, { x, y }, () => 30)?.line;
  const points = [
    [60, 140],
    [95, 105],
    [118, 118],
    [251, 50],
    [210, 90],
    [380, 10],
  ];
  expect(points.map(lineAt)).toEqual([2, 3, 1, 4, 1, 5]);
});

it('takes the types out of code and leaves its comments and layout', () => {
  const source =
    '// top\nexport type A = 1;\nexport let a: A = 1; /* one */\nconst b = [a as number];\n';
  expect(plainSource(source, 'JavaScript')).toBe(
    '// top\n\nlet a = 1; /* one */\nconst b = [a ];\n',
  );
  expect(plainSource(source, 'TypeScript')).toBe(source.replaceAll('export ', ''));
});
