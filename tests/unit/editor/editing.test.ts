import { assert, constantFrom, nat, property, string } from 'fast-check';
import { expect, test } from 'vitest';
import { replacement, type Edit, type Span } from '#components/editor/edit.ts';
import { indent, newLine, outdent, typeSymbol } from '#components/editor/light/indentation.ts';

/** `|` is the caret, and two of them hold a selection. */
function after(marked: string, change: (code: string, selection: Span) => Edit): string {
  const code = marked.replaceAll('|', '');
  const start = marked.indexOf('|');
  const edit = change(code, { start, end: Math.max(start, marked.lastIndexOf('|') - 1) });
  const next = code.slice(0, edit.start) + edit.text + code.slice(edit.end);
  const caret = edit.start + edit.text.length;
  const { start: from, end: to } = edit.select ?? { start: caret, end: caret };
  return `${next.slice(0, from)}|${from < to ? `${next.slice(from, to)}|` : ''}${next.slice(to)}`;
}

test.each([
  ['  a();|', '  a();\n  |'],
  ['  if (a) {|', '  if (a) {\n    |'],
  ['  if (a) { // 注释|', '  if (a) { // 注释\n    |'],
  ['  } else {|', '  } else {\n    |'],
  ['  f([|]);', '  f([\n    |\n  ]);'],
  ['  say("{"); // {|', '  say("{"); // {\n  |'],
  ['{\n|  a', '{\n\n|  a'],
  ['|', '\n|'],
])('Enter at %j', (before, expected) => {
  expect(after(before, newLine)).toBe(expected);
});

test.each([
  ['  if (a) {\n    b();\n    |', '  if (a) {\n    b();\n  }|'],
  ['  if (a) {\n    b = { c |', '  if (a) {\n    b = { c }|'],
  ['    |', '    }|'],
])('a closing brace at %j', (before, expected) => {
  expect(after(before, (code, selection) => typeSymbol(code, selection, '}'))).toBe(expected);
});

test('Tab and Shift+Tab move whole selected lines, and never delete them', () => {
  expect(after('a|b', indent)).toBe('a  |b');
  expect(after('a|a\n\nb\n|c', indent)).toBe('|  aa\n\n  b|\nc');
  expect(after('    a|\n  b', outdent)).toBe('  a|\n  b');
  expect(after(' |a\n\tb\nc|', outdent)).toBe('|a\nb\nc|');
  expect(after('|\n  a', outdent)).toBe('|\n  a');
});

test('a replacement leaves the caret on its line', () => {
  const mend = (code: string, { end }: Span): Edit => replacement(code, 'f();\ng(1);\nh();', end);
  expect(after('f（）；\ng（1|）；\nh（）；', mend)).toBe('f();\ng(1|);\nh();');
  expect(after('f（）；\ng(1);\nh(|);', mend)).toBe('f();\ng(1);\nh(|);');
});

test('a replacement makes any text into any other, and splits no emoji', async () => {
  const text = string({ unit: constantFrom('a', '\n', '😀', '😁', '🈀'), maxLength: 6 });
  const isExact = property(text, text, nat(), (before, wanted, place) => {
    const edit = replacement(before, wanted, place % (before.length + 1));
    expect(before.slice(0, edit.start) + edit.text + before.slice(edit.end)).toBe(wanted);
    expect(edit.text).not.toMatch(/\p{Surrogate}/u);
    expect(edit.select!.end).toBeLessThanOrEqual(wanted.length);
  });
  await assert(isExact, { seed: 1, numRuns: 1000 });
});
