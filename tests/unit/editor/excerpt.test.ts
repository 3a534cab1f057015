import { expect, test } from 'vitest';
import { afterEdit, beforeEdit } from '#features/lab/where/excerpt.ts';

const shown = ({ code, marked }) =>
  [...code].map((letter, index) => (marked.has(index) ? `[${letter}]` : letter)).join('');

test('an excerpt is the lines of the edit, with its place or its new text marked', () => {
  const source = 'function f(a, b) {\r\n  return a + b * 2;\r\n}';
  const start = source.indexOf('a + b');
  const end = start + 'a + b'.length;
  const splices = [
    { start, end: start + 1, text: '(a' },
    { start: end - 1, end, text: 'b)' },
  ];
  const edit = { place: { start, end }, splices };
  expect(shown(beforeEdit(source, edit))).toBe('return [a][ ][+][ ][b] * 2;');
  expect(shown(afterEdit(source, edit))).toBe('return [(][a] + [b][)] * 2;');
});
