import type { Parse, Parsed } from '../compiler/compile/parsed.ts';
import { quickParse } from '../compiler/compile/quick-parse.ts';
import { tryCompile, type Refusal, type Tried } from '../compiler/compile/try-compile.ts';
import {
  compileProgram,
  PROGRAM_TASK,
  type CompiledProgram,
} from '../compiler/program/compile-program.ts';
import type { Problem } from '../protocol/fault.ts';
import type { Compiled, Task } from '../protocol/program.ts';
import { loadExplainer } from './load-explainer.ts';

/** Longer code would hold up the next key on a slow PC. */
const LONGEST_AHEAD = 5000;

type OrProblem<Result> = Result | { ok: false; problem: Problem };

/** The whole parser and the words are loaded only for code that the quick parser turns down. */
async function orExplain<Result extends { ok: true }>(
  source: string,
  task: Task,
  compile: (parse: Parse) => Result | Refusal,
): Promise<OrProblem<Result>> {
  const quick = compile(quickParse);
  if (quick.ok) return quick;
  const { parse, explainRefusal } = await loadExplainer();
  const tried = compile(parse);
  return tried.ok ? tried : { ok: false, problem: explainRefusal(tried.error, source, task) };
}

let ready: { source: string; task: Task; tried: Tried } | undefined;

/** Does a Run's compiling while the reader pauses. It runs nothing, and loads nothing. */
export function compileAhead(source: string, task: Task): void {
  if (source.length <= LONGEST_AHEAD)
    ready = { source, task, tried: tryCompile(source, task, quickParse) };
}

/** The reader's code as a program, or else the reason in plain words. */
export async function compileOrExplain(source: string, task: Task): Promise<Compiled> {
  if (ready?.source === source && ready.task === task && ready.tried.ok) return ready.tried;
  return orExplain(source, task, (parse) => tryCompile(source, task, parse));
}

/** The same for a game on the stage. */
export function compileProgramOrExplain(
  source: string,
): Promise<OrProblem<{ ok: true } & CompiledProgram>> {
  return orExplain(source, PROGRAM_TASK, (parse) => compileProgram(source, parse));
}

/** For code that is known to compile. */
export async function parseAgain(source: string): Promise<Parsed> {
  try {
    return quickParse(source);
  } catch {
    return (await loadExplainer()).parse(source);
  }
}
