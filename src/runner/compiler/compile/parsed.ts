import type { Parser, Program as Tree } from 'acorn';
import { blank, lineFinder } from './lines.ts';
import { Rewrite } from './rewrite.ts';
import { stripTypes } from './strip-types.ts';
import { pathsUnder, type Path } from './tree.ts';

/** The reader's code, understood. Positions are those of the source. */
export interface Parsed {
  /** Plain JavaScript: the types are gone. */
  tree: Tree;
  /** Every node, children first. */
  paths: Path[];
  source: string;
  /** The source with its comments blanked. */
  text: string;
  /** The same without its types, for the compiler to add to. */
  output: Rewrite;
  lineAt(position: number): number;
}

/** Throws a SyntaxError that has a `pos`, a UnsupportedFeature, or a RangeError if nested too deeply. */
export type Parse = (source: string) => Parsed;

export function parseWith(parser: typeof Parser, source: string): Parsed {
  const comments = new Map<number, number>();
  const tree = parser.parse(source, {
    ecmaVersion: 2022,
    sourceType: 'module',
    locations: true,
    allowHashBang: true,
    onComment: (_block, _text, start, end) => comments.set(start, end),
  });
  let text = '';
  for (const [start, end] of [...comments].sort(([a], [b]) => a - b)) {
    text += source.slice(text.length, start) + blank(source.slice(start, end));
  }
  text += source.slice(text.length);

  const output = new Rewrite(text);
  stripTypes(tree, output);
  return { tree, paths: pathsUnder(tree), source, text, output, lineAt: lineFinder(source) };
}
