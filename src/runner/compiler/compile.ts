import type { Compiled, Task } from '../protocol/program.ts';
import { unwrapExports } from './compile/exports.ts';
import { guardPass, type Pass } from './compile/guard.ts';
import { parse, type Parsed } from './compile/parse.ts';
import { UnsupportedFeature } from './compile/unsupported.ts';
import { explainSyntax } from './explain/explain-syntax.ts';
import { explainUnsupported, refuseUnread } from './explain/explain-unsupported.ts';

/** A name that no variable of the reader's begins with, however it is spelt. */
function hiddenName({ paths }: Parsed): string {
  const names = paths.flatMap(({ node }) => (node.type === 'Identifier' ? [node.name] : []));
  const taken = new Set(names.map((name) => /^\$\d+_/.exec(name)?.[0]));
  let number = 0;
  while (taken.has(`$${number}_`)) number++;
  return `$${number}_`;
}

/** Like `compile`, with one more pass, whose additions lie inside the guard's. */
export function compileWith(
  source: string,
  task: Task,
  extraPass?: (parsed: Parsed, meter: string) => Pass,
): Compiled {
  const refused = refuseUnread(source);
  if (refused) return { ok: false, problem: refused };
  try {
    const parsed = parse(source);
    const meter = hiddenName(parsed);
    const entry = unwrapExports(parsed, task.name, `${meter}default`);
    const extra = extraPass?.(parsed, meter);
    const guard = guardPass(parsed, meter);
    for (const path of parsed.paths) {
      extra?.(path);
      guard(path);
    }
    // The inner function keeps the meter out of the reader's `arguments`.
    const code = `${meter}=>function(){${parsed.output.toString()}\n;return ${entry ?? ''}}`;
    return { ok: true, program: { name: task.name, code } };
  } catch (error) {
    const problem =
      error instanceof UnsupportedFeature
        ? explainUnsupported(error, source, task)
        : explainSyntax(error, source);
    return { ok: false, problem };
  }
}

/** Turns the reader's TypeScript into guarded JavaScript, or says in plain words why it cannot. */
export function compile(source: string, task: Task): Compiled {
  return compileWith(source, task);
}
