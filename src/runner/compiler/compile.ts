import type { Compiled, Task } from '../protocol/program.ts';
import { parse } from './compile/parse.ts';
import { tryCompile } from './compile/try-compile.ts';
import { explainRefusal } from './explain/explain-refusal.ts';

/**
 * The reader's code as a program, or the reason in plain words why it cannot be one.
 * Pages use `compileOrExplain`, which loads those words only when they are needed.
 */
export function compile(source: string, task: Task): Compiled {
  const tried = tryCompile(source, task, parse);
  return tried.ok ? tried : { ok: false, problem: explainRefusal(tried.error, source, task) };
}
