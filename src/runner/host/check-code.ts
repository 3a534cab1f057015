import type { Problem } from '../protocol/fault.ts';
import { isStuck, type Connection, type Report, type Verdict } from '../protocol/messages.ts';
import type { Program, Task } from '../protocol/program.ts';
import { compileOrExplain } from './compile-or-explain.ts';
import { loadExplainer } from './load-explainer.ts';
import { loadProgramExplainer } from './round/load-program-tools.ts';

export interface Checked {
  /** 'error' did not compile; 'failed' compiled and did not pass. */
  status: 'passed' | 'failed' | 'error';
  /** Missing when the code did not compile, or the watchdog ended it. */
  verdict?: Verdict;
  program?: Program;
  /** The error, or the likely bug, in plain words. The report then has no message of its own. */
  problem?: Problem;
}

/** What can be said about a line, in one failed check. A mere clue gives way to a proven mistake. */
export async function problemIn(
  report: Report,
  source: string,
  task: Task,
): Promise<Problem | undefined> {
  if (task.isProgram || report.fault?.kind === 'limit') {
    const { explainProgramFault, findDoubt } = await loadProgramExplainer();
    return report.fault ? explainProgramFault(report.fault, source) : findDoubt(source);
  }
  const { explainCarriedOver, explainClues, explainFault, findLikelyBugs } = await loadExplainer();
  if (report.carriesOver) return explainCarriedOver(source);
  if (report.fault) return explainFault(report.fault, source, task);
  const likelyBug: Problem | undefined = findLikelyBugs(source, task)[0];
  return likelyBug ?? (report.proven ? undefined : explainClues(report.clues, source));
}

/** One message at a time: what is wrong with a line outranks the lesson's words. */
export function besideProblem(report: Report, problem: Problem | undefined): Report {
  return problem ? { ...report, message: undefined, mistake: undefined, proven: false } : report;
}

/** Compiles and checks code. `worker` is asked only if it compiles; the caller closes that worker. */
export async function checkOn(
  worker: () => Connection,
  source: string,
  task: Task,
  goal?: string,
): Promise<Checked> {
  const compiled = await compileOrExplain(source, task);
  if (!compiled.ok) return { status: 'error', problem: compiled.problem };
  const { program } = compiled;
  try {
    const verdict = await worker().ask('check', { ...program, goal });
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
