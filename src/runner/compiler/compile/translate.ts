import type { Program } from '../../protocol/program.ts';
import { unwrapExports } from './exports.ts';
import { guardPass, type Pass } from './guard.ts';
import type { Parsed } from './parsed.ts';

/** One more pass over the code. What it adds lies inside what the guard adds. */
export type ExtraPass = (parsed: Parsed, meter: string) => Pass;

/** A name that no variable of the reader's begins with, however it is spelt. */
export function hiddenName({ paths }: Parsed): string {
  const names = paths.flatMap(({ node }) => (node.type === 'Identifier' ? [node.name] : []));
  const taken = new Set(names.map((name) => /^\$\d+_/.exec(name)?.[0]));
  let number = 0;
  while (taken.has(`$${number}_`)) number++;
  return `$${number}_`;
}

/** The inner function keeps the meter out of the reader's `arguments`. */
export function programCode(body: string, meter: string, entry = ''): string {
  return `${meter}=>function(){${body}\n;return ${entry}}`;
}

/** Turns the reader's TypeScript into guarded JavaScript. */
export function translate(parsed: Parsed, name: string, extraPass?: ExtraPass): Program {
  const meter = hiddenName(parsed);
  const entry = unwrapExports(parsed, name, `${meter}default`);
  const extra = extraPass?.(parsed, meter);
  const guard = guardPass(parsed, meter);
  for (const path of parsed.paths) {
    extra?.(path);
    guard(path);
  }
  return { name, code: programCode(parsed.output.pieces().join(''), meter, entry) };
}
