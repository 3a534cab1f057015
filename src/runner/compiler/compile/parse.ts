import { tsPlugin } from '@sveltejs/acorn-typescript';
import { Parser } from 'acorn';
import { isLargerThan, MAX_PROGRAM_BYTES } from '#common/limits.ts';
import { parseWith, type Parse, type Parsed } from './parsed.ts';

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

/** Reads all of TypeScript. */
export const parse: Parse = (source) => parseWith(TypeScriptParser, source);

export function tryParse(source: string): Parsed | undefined {
  try {
    return isLargerThan(source, MAX_PROGRAM_BYTES) ? undefined : parse(source);
  } catch {
    return undefined;
  }
}
