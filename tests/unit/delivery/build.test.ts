import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { describe, expect, test } from 'vitest';
import { licencesFor } from '#build/licences.ts';
import { checkElements } from '#build/offline/edition.ts';
import { sourceFiles } from '#build/source-files.ts';
import { importRules } from '../../../scripts/import-rules.js';

test('a path that the build names must match a file', () => {
  expect(sourceFiles('browser/assets.ts')).toEqual([
    expect.stringMatching(/\/src\/browser\/assets\.ts$/),
  ]);
  expect(() => sourceFiles('browser/assets.ts', 'components/lab/*.ts')).toThrow(
    'src/components/lab/*.ts, which matches no file',
  );
});

test('the offline edition must define every element that its pages have', () => {
  const pages = ['<tgl-lab data-lab><tgl-hints>'];
  expect(() => checkElements(pages, 'd(`tgl-lab`,f);d("tgl-hints",g)')).not.toThrow();
  expect(() => checkElements(pages, 'd(`tgl-lab`,f);q("tgl-hints")')).toThrow('<tgl-hints>');
});

test('licences are those of the project and of the packages that the files come from', () => {
  const text = licencesFor([
    'src/common/words.ts',
    '/a/node_modules/acorn/dist/acorn.mjs',
    'node_modules/@polka/url/build.mjs',
  ]);
  expect(text.match(/(?<==\n)\S+(?= \d)/g)).toEqual(['tiny-game-lab', '@polka/url', 'acorn']);
  expect(text.match(/Permission is hereby granted/g)).toHaveLength(2);
  expect(text).toContain('Under the MIT licence, by Luke Edwards');
});

describe('imports run one way', () => {
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: [{ languageOptions: { parser: tseslint.parser } }, ...importRules],
  });

  test.each([
    ['features/play/a.ts', "import '#components/game/clock.ts';", true],
    ['features/play/a.ts', "import '#features/lab/lab.ts';", false],
    ['features/play/a.ts', "void import('../lab/lab.ts');", false],
    ['components/game/a.ts', "import type { Lab } from '#features/lab/lab.ts';", false],
    ['components/game/a.ts', "import '#build/catalogue.ts';", false],
    ['components/game/a.ts', "import '../lesson/context.build.ts';", false],
    ['components/game/a.build.ts', "import '#build/catalogue.ts';", true],
    ['content/lessons/a.ts', "import '#components/figures/glide.ts';", false],
    ['common/a.ts', "import '#games/engine/grid.ts';", false],
    ['games/snake/a.ts', "import '../blocks/game.ts';", false],
    ['runner/worker/a.ts', "import '../host/sandbox.ts';", false],
    ['runner/compiler/explain/a.ts', "import '../compile/parse.ts';", true],
    ['runner/compiler/compile/a.ts', "import '../explain/message.ts';", false],
  ])('%s: %s is allowed: %s', async (file, code, isAllowed) => {
    const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(
      isAllowed ? [] : ['import-x/no-restricted-paths'],
    );
  });
});
