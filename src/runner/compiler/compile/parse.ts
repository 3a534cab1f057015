import { tsPlugin } from '@sveltejs/acorn-typescript';
import { Parser, type Program as Tree } from 'acorn';
import { isLargerThan, MAX_PROGRAM_BYTES } from '#common/limits.ts';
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

/**
 * TypeScript is parsed by trial and error, which for `<T>(<T>(<T>(…` takes for ever. Real code
 * has fewer tokens than characters, and each is read only a few times.
 */
function withTokenLimit(Base: typeof Parser): typeof Parser {
  const Reader = Base as unknown as new () => { input: string; nextToken(): void };
  return class extends Reader {
    tokensLeft = 3 * this.input.length + 10_000;

    override nextToken(): void {
      if (--this.tokensLeft < 0) throw new RangeError('Too many ways to read this code');
      super.nextToken();
    }
  } as unknown as typeof Parser;
}

const TypeScriptParser = Parser.extend(tsPlugin(), withTokenLimit);

/** Throws a SyntaxError that has a `pos`, a UnsupportedFeature, or a RangeError if nested too deeply. */
export function parse(source: string): Parsed {
  const comments = new Map<number, number>();
  const tree = TypeScriptParser.parse(source, {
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

export function tryParse(source: string): Parsed | undefined {
  try {
    return isLargerThan(source, MAX_PROGRAM_BYTES) ? undefined : parse(source);
  } catch {
    return undefined;
  }
}
