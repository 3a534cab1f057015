import { describe, expect, test } from 'vitest';
import { indexPage } from '#build/search/index-page.ts';
import { find, type Run } from '#features/search/find.ts';

const page = (path: string, main: string) =>
  indexPage({ path, html: `<html><body><p>outside</p><main>${main}</main></body></html>` });
const shown = (runs: Run[]) =>
  runs.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('');

const pages = [
  page(
    'mentions',
    `<h1>Walls</h1><p>Opening.</p>
     <section id="step-2"><h2>Edges</h2><p>It’s like 做贪吃蛇游戏: <code><span>can</span><span>Move</span>(a)</code></p></section>
     <details><p>The answer is 42.</p></details><script>secret</script>`,
  ),
  page('titled', `<h1>贪吃蛇</h1><p>${'far '.repeat(60)}needle${' away'.repeat(60)}</p>`),
];
const paths = (query: string) => find(pages, query).map((hit) => hit.page.path);

describe('search', () => {
  test.each(['canmove', 'ｃａｎＭｏｖｅ', 'canMove(', "it's", ' edges　游戏 '])(
    'finds %j',
    (query) => {
      expect(paths(query)).toEqual(['mentions']);
    },
  );

  test.each(['', ' ', 'outside', 'secret', '.*', '\\', 'edges needle'])('finds no %j', (query) => {
    expect(paths(query)).toEqual([]);
  });

  test('puts the page that is named after a word first', () => {
    expect(paths('贪吃蛇')).toEqual(['titled', 'mentions']);
  });

  test('leads to the passage, and marks the word in it', () => {
    const [hit] = find(pages, 'canmove');
    expect(hit.passage).toMatchObject({ heading: 'Edges', anchor: 'step-2' });
    expect(shown(hit.excerpt)).toBe('…做贪吃蛇游戏: [canMove](a)');
  });

  test('cuts a long passage between words', () => {
    expect(shown(find(pages, 'needle')[0].excerpt)).toMatch(/^…(far ){5}\[needle\]( away)+…$/);
  });

  test('finds a page by a hint without giving the hint away', () => {
    expect(find(pages, '42')).toMatchObject([{ page: { path: 'mentions' }, excerpt: [] }]);
  });
});
