import type { Problem } from '../protocol/fault.ts';
import { isStuck, type Connection, type Report, type Verdict } from '../protocol/messages.ts';
import type { Program, Task } from '../protocol/program.ts';
import { compileOrExplain, parseAgain } from './compile-or-explain.ts';
import { loadExplainer, loadLinter } from './load-explainer.ts';

export interface Checked {
  /** 'error' did not compile; 'failed' compiled and did not pass. */
  status: 'passed' | 'failed' | 'error';
  /** Missing when the code did not compile, or the watchdog ended it. */
  verdict?: Verdict;
  program?: Program;
  /** The error, or the likely bug, in plain words. The report then has no message of its own. */
  problem?: Problem;
}

/** The first thing in a program that stops nothing, and is probably not what was meant. */
export async function doubtIn(source: string): Promise<Problem | undefined> {
  return (await loadLinter()).findDoubt(await parseAgain(source));
}

/** What can be said about a line, in one failed check. A mere clue gives way to a proven mistake. */
export async function problemIn(
  report: Report,
  source: string,
  task: Task,
): Promise<Problem | undefined> {
  const { fault } = report;
  if (fault && !report.carriesOver) {
    const { explainFault, explainProgramFault } = await loadExplainer();
    const isInRound = task.isProgram || fault.kind === 'limit';
    return isInRound ? explainProgramFault(fault, source) : explainFault(fault, source, task);
  }
  if (task.isProgram) return doubtIn(source);
  const { explainCarriedOver, explainClues, findLikelyBugs } = await loadLinter();
  const parsed = await parseAgain(source);
  if (report.carriesOver) return explainCarriedOver(parsed);
  const likelyBug: Problem | undefined = findLikelyBugs(parsed, task)[0];
  return likelyBug ?? (report.proven ? undefined : explainClues(report.clues, source));
}

/** One message at a time: what is wrong with a line outranks the lesson's words. */
export function besideProblem(report: Report, problem: Problem | undefined): Report {
  return problem ? { ...report, message: undefined, mistake: undefined, proven: false } : report;
}

/**
 * Compiles and checks code. `worker` is asked only if it compiles; the caller closes that worker.
 * `meanwhile` is called once the check is on its way.
 */
export async function checkOn(
  worker: () => Connection,
  source: string,
  task: Task,
  { goal, meanwhile }: { goal?: string; meanwhile?(used: Connection, program: Program): void } = {},
): Promise<Checked> {
  const compiled = await compileOrExplain(source, task);
  if (!compiled.ok) return { status: 'error', problem: compiled.problem };
  const { program } = compiled;
  try {
    const used = worker();
    const asked = used.ask('check', { ...program, goal });
    meanwhile?.(used, program);
    const verdict = await asked;
    if (verdict.passed) return { status: 'passed', verdict, program };
    const problem = await problemIn(verdict.report, source, task);
    const report = besideProblem(verdict.report, problem);
    return { status: 'failed', verdict: { ...verdict, report }, program, problem };
  } catch (error) {
    if (!isStuck(error)) throw error;
    const { explainFault } = await loadExplainer();
    return { status: 'failed', problem: explainFault(error.fault, source, task) };
  }
}

/** Checks one answer in a worker of its own, and throws that worker away. */
export async function checkCode(
  sandbox: { fresh(): Connection; warmUp(): void },
  source: string,
  task: Task,
): Promise<Checked> {
  let used: Connection | undefined;
  const worker = (): Connection => {
    used = sandbox.fresh();
    sandbox.warmUp();
    return used;
  };
  try {
    return await checkOn(worker, source, task);
  } finally {
    used?.close();
  }
}
