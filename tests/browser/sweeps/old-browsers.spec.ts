import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { transformSync } from 'esbuild';

// Chrome 109 is not run, so the emitted files are read for what it and Firefox 115 lack.
const NEWER_SCRIPT =
  /\.(toSorted|toReversed|toSpliced|isWellFormed|toWellFormed|symmetricDifference|isSubsetOf|showPopover|startViewTransition|checkVisibility|randomUUID)\(|\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)\b|Array\.fromAsync|AbortSignal\.any|URL\.(canParse|parse)\(|RegExp\.escape|Intl\.Segmenter|crypto\.subtle|\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray|forEach)\(/g;
const NEWER_STYLE =
  /:has\(|color-mix\(|oklch\(|oklab\(|light-dark\(|subgrid|@starting-style|@scope|\d(lh|rlh)\b|[{;]\s*&/g;

// Monaco is left to its own needs: where it cannot load, the light editor stays.
const MONACO = /monaco|worker[-.]\w|zh-cn/;
const ours = (pattern: string) =>
  globSync(pattern).filter((file) => !MONACO.test(file.replace('workers', '')));
const read = (file: string) => readFileSync(file, 'utf8');

test('scripts use no syntax or built-in that Chrome 109 or Firefox 115 lacks', () => {
  const files = ours('dist/{_astro,workers}/**/*.js');
  expect(files.length).toBeGreaterThan(45);
  // Both have had \p{…} for years; esbuild doubts only the newest Unicode scripts.
  const supported = { 'regexp-unicode-property-escapes': true };
  for (const file of files) {
    const lowered = (target: string[]) => transformSync(read(file), { target, supported }).code;
    expect.soft(lowered(['chrome109', 'firefox115']) === lowered(['esnext']), file).toBe(true);
    expect.soft(read(file).match(NEWER_SCRIPT), file).toBeNull();
  }
});

test('styles use nothing that Chrome 109 or Firefox 115 lacks', () => {
  const inline = globSync('dist/en/**/index.html').map((file) => [
    file,
    read(file)
      .match(/<style[^]*?<\/style>/g)!
      .join(''),
  ]);
  const linked = ours('dist/_astro/*.css').map((file) => [file, read(file)]);
  expect(linked.length).toBeGreaterThan(0);
  for (const [file, css] of [...inline, ...linked])
    expect.soft(css.match(NEWER_STYLE), file).toBeNull();
});

test('the two lists find what they are for', () => {
  expect('a.toSorted(b); Object.groupBy(a)'.match(NEWER_SCRIPT)).toHaveLength(2);
  expect('a:has(b){color:oklch(0 0 0);&:hover{}}'.match(NEWER_STYLE)).toHaveLength(3);
});
