import { tryCompile } from '../compiler/compile/try-compile.ts';
import type { Compiled, Task } from '../protocol/program.ts';
import { loadExplainer } from './load-explainer.ts';

/** The reader's code as a program, or else the reason, whose words are loaded for the purpose. */
export async function compileOrExplain(source: string, task: Task): Promise<Compiled> {
  const tried = tryCompile(source, task);
  if (tried.ok) return tried;
  const { explainRefusal } = await loadExplainer();
  return { ok: false, problem: explainRefusal(tried.error, source, task) };
}
