import { readFileSync } from 'node:fs';
import { assert, constantFrom, property, string } from 'fast-check';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { paletteFor } from '#common/palette.ts';
import { highlight } from '#components/code/highlight.ts';
import { lineMarkup } from '#components/code/line-markup.ts';
import { TOKEN_COLOURS } from '#components/code/theme.ts';
import { tokenize } from '#components/code/tokenize.ts';
import { SOLUTIONS } from './sources.ts';

function luminance(hex: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const value = parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string): number {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Every word and sign with its colour, one a line, so that a failure reads as a diff. */
function coloured(runs: [text: string, colour: string][]): string {
  return runs
    .flatMap(([text, colour]) => (text.match(/\w+|\S/g) ?? []).map((part) => `${part} ${colour}`))
    .join('\n');
}

describe('the theme', () => {
  test.each(['light', 'dark'] as const)('has 7:1 contrast in the %s theme', (theme) => {
    const palette = paletteFor(theme);
    for (const colour of Object.values(TOKEN_COLOURS)) {
      expect(contrast(palette[colour], palette.card), colour).toBeGreaterThanOrEqual(7);
      expect(contrast(palette[colour], palette.shade), colour).toBeGreaterThanOrEqual(7);
    }
  });

  test('is the one in code.css', () => {
    const css = readFileSync('src/components/code/code.css', 'utf8');
    const rules = [...css.matchAll(/\.token-(\w+) \{\s+color: var\(--([\w-]+)\)/g)];
    const colours = Object.fromEntries(rules.map(([, kind, colour]) => [kind, colour]));
    expect({ plain: 'ink', ...colours }).toEqual(TOKEN_COLOURS);
  });
});

describe('a listing', () => {
  test('keeps its text, line by line, and is not translated', async () => {
    const { document } = parseHTML(await highlight('if (a < b) {\n  say("<b>你好</b>");\n}\n'));
    const lines = [...document.querySelectorAll('pre[translate="no"] .line')];
    expect(lines.map((line) => line.textContent)).toEqual([
      'if (a < b) {',
      '  say("<b>你好</b>");',
      '}',
    ]);
  });
});

describe('the small tokenizer', () => {
  const tricky = `const url = 'http://a'; /* it's */ log(\`a \${f({ b: 1.5 })} c\`, typeof x, null);
const seen = new Set<string>(); const next = (n: number): Cell[] => [...list].map(next);`;

  test.each([['tricky code', tricky], ...SOLUTIONS])(
    'colours %s as Shiki does',
    async (_, code) => {
      const { document } = parseHTML(await highlight(code));
      const theirs = [...document.querySelectorAll('.line span')].map((span): [string, string] => [
        span.textContent,
        /--([\w-]+)/.exec(span.getAttribute('style')!)![1],
      ]);
      const ours = coloured(tokenize(code).map(({ text, kind }) => [text, TOKEN_COLOURS[kind]]));
      expect(ours).toBe(coloured(theirs));
    },
  );

  test('loses no character of any text, marked or not', async () => {
    const unit = constantFrom(...'`${}\\\'"/*\n a1.<&（😀');
    const keepsText = property(string({ unit, maxLength: 30 }), (code) => {
      for (const marked of [undefined, new Set([0, 1, 5, 8])]) {
        const { document } = parseHTML(`<p>${lineMarkup(code, marked).join('\n')}</p>`);
        expect(document.querySelector('p')!.textContent).toBe(code);
      }
    });
    await assert(keepsText, { seed: 1, numRuns: 500 });
  });

  test('marks by offset across lines', () => {
    expect(lineMarkup('a\n😀；', new Set([4]))).toEqual(['a', '😀<mark class="stray">；</mark>']);
  });
});
