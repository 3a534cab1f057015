import { describe, expect, test } from 'vitest';
import { linesWithoutComments } from '#features/lab/help/code-lines.ts';
import { differingLines } from '#features/lab/help/differences.ts';
import { assemble, cutIntoPieces, nesting, shuffled, textOf } from '#features/lab/help/pieces.ts';
import { seededRandom } from '#games/engine/random.ts';
import { SOLUTIONS } from './sources.ts';

describe.each(SOLUTIONS)('the line puzzle of %s', (_, solution) => {
  const pieces = cutIntoPieces(solution);

  test('in order is the solution, with one piece to a line', () => {
    const lines = linesWithoutComments(solution).filter(Boolean);
    const bare = (code: string) => code.replace(/\s/g, '').replaceAll(',)', ')');
    const assembled = assemble(pieces).trimEnd().split('\n');
    expect(bare(assembled.join(''))).toBe(bare(lines.join('')));
    expect(assembled).toHaveLength(pieces.length);
    for (const line of assembled) expect(lines.some((it) => line.startsWith(it))).toBe(true);
    expect(nesting(pieces).isBalanced).toBe(true);
  });

  test('has every piece, and never opens in order', () => {
    for (let seed = 0; seed < 30; seed++) {
      const mixed = shuffled(pieces, seededRandom(seed));
      expect([...mixed].sort((a, b) => a.id - b.id)).toEqual(pieces);
      expect(textOf(mixed[0])).not.toBe(textOf(pieces[0]));
    }
  });
});

test('a statement of several lines is one piece', () => {
  const code = `function f(
  a: number,
  b: number,
): boolean {
  // A comment.
  if (a > b)
    return list
      .slice(1)
      .includes(a);

  return (
    a > 0 &&
    b > 0
  );
}`;
  expect(cutIntoPieces(code).map(textOf)).toEqual([
    'function f(a: number, b: number): boolean {',
    'if (a > b) return list.slice(1).includes(a);',
    'return (a > 0 && b > 0);',
    '}',
  ]);
});

test('a brace that closes nothing is noticed, and indents nothing', () => {
  expect(nesting(cutIntoPieces('}\nif (a) {\nb();'))).toEqual({
    depths: [0, 0, 1],
    isBalanced: false,
  });
});

describe('the lines of the model answer that are marked', () => {
  const solution =
    "function f() {\n  // Why.\n  a('x');\n\n  if (b) {\n    c();\n  }\n  return d;\n}";
  const marked = (attempt: string): string[] => {
    const differs = differingLines(solution, attempt);
    return solution.split('\n').filter((_, index) => differs[index]);
  };

  test('are none for the same code in another style', () => {
    expect(marked('export function f(){\na("x") // 好\nif(b){\nc()\n}\nreturn d\n}')).toEqual([]);
  });

  test('are those that the attempt lacks, with their own brace', () => {
    expect(marked("function f() {\n  a('x');\n  return d;\n}")).toEqual([
      '  if (b) {',
      '    c();',
      '  }',
    ]);
  });

  test('include one that the attempt has in the wrong place', () => {
    const attempt = "function f() {\nif (b) {\nc();\n}\na('x');\nreturn d;\n}";
    expect(marked(attempt)).toEqual(["  a('x');"]);
  });

  test('are all the lines of code for an empty attempt', () => {
    expect(marked('')).toHaveLength(7);
  });
});
