import { unwrapExports } from '../compile/exports.ts';
import { parse } from '../compile/parse.ts';
import { Rewrite } from '../compile/rewrite.ts';
import { codeOnly } from '../compile/scan.ts';

const TYPE_EXPORT_OR_IMPORT =
  /\bexport\s+(?=(type|interface)\s+\w|declare\b)|\b(import\s+type\b[^'"]*['"] *['"]|export\s+type\s*\{[^}]*\});?/g;

/**
 * The code as its writer laid it out, comments and all, without `export`. As JavaScript it loses
 * its types too. It throws what `parse` throws.
 */
export function plainSource(source: string, language: 'TypeScript' | 'JavaScript'): string {
  const parsed = parse(source);
  const { text } = parsed;
  if (language === 'TypeScript') {
    parsed.output = new Rewrite(text);
    // These are no longer in the tree.
    for (const { index, 0: found } of codeOnly(source).matchAll(TYPE_EXPORT_OR_IMPORT)) {
      parsed.output.replace(index, index + found.length);
    }
  }
  unwrapExports(parsed, '', 'byDefault');
  let [code, lastMark] = ['', ';'];
  for (const [at, piece] of parsed.output.pieces().entries()) {
    // The compiler leaves a semicolon where a type stood, in case the line before has none.
    const isSpare = piece.startsWith(';') && text[at] !== ';' && lastMark === ';';
    const kept = isSpare ? piece.slice(1) : piece;
    code += kept === text[at] ? source[at] : kept;
    lastMark = kept.trim().at(-1) ?? lastMark;
  }
  return code;
}
