import { loadAsset } from '#browser/assets.ts';
import { checksum } from '#common/checksum.ts';
import { workerPath } from '#common/exercise-id.ts';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { checkCode, checkOn, type Checked } from '#runner/host/check-code.ts';
import { createSandbox, type Sandbox } from '#runner/host/sandbox.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import type { Failing } from './answer.ts';
import { classWords } from './class-words.ts';

const STOPPED = ['endless-loop', 'endless-recursion', 'stuck'];

/** One message: a diagnosis of a line, or else the lesson's words, or else the check that failed. */
function failingIn({ status, verdict, problem }: Checked): Failing | undefined {
  if (status === 'passed') return undefined;
  if (problem) {
    return { message: problem.what, line: problem.line, stopped: STOPPED.includes(problem.kind) };
  }
  const about = verdict?.checks[verdict.report.index]?.about;
  return {
    message:
      verdict?.report.message ??
      classWords((strings, language) => strings.wrongResult(about?.[language] ?? '')),
  };
}

async function sealedWorker(sandbox: Sandbox): Promise<Connection> {
  const worker = sandbox.fresh();
  await worker.ask('seal', undefined);
  return worker;
}

/** Runs one exercise's checks on pupils' code. */
export class Checker {
  /** Changes when the checks do, or this page's scripts, which hold the compiler and its words. */
  readonly edition: string;
  private readonly exercise: ExerciseOutline;
  private readonly script: string;
  private sandbox: Sandbox | undefined;
  /** Sealed workers that are free. Starting a worker takes longer than most checks do. */
  private idle: Connection[] = [];

  private constructor(exercise: ExerciseOutline, script: string) {
    this.exercise = exercise;
    this.script = script;
    const pageScripts = [
      ...document.querySelectorAll<HTMLScriptElement>('script:not([type*=json])'),
    ];
    const names = pageScripts.map(({ src, text }) => src || text.length);
    this.edition = checksum(script + names.join());
  }

  /** Rejects if the checks cannot be loaded. */
  static async load(exercise: ExerciseOutline): Promise<Checker> {
    return new Checker(exercise, await loadAsset(workerPath(exercise)));
  }

  async check(code: string): Promise<Failing | undefined> {
    const sandbox = (this.sandbox ??= createSandbox(Promise.resolve(this.script)));
    const checked = await this.checkShared(sandbox, code).catch(() => undefined);
    return failingIn(checked ?? (await checkCode(sandbox, code, this.exercise.task)));
  }

  /** Gives nothing where the sealing, or the code before, could be to blame. */
  private async checkShared(sandbox: Sandbox, code: string): Promise<Checked | undefined> {
    const worker = this.idle.pop() ?? (await sealedWorker(sandbox));
    const checked = await checkOn(() => worker, code, this.exercise.task);
    if (checked.status === 'failed' && !checked.verdict) return undefined;
    this.idle.push(worker);
    const fault = checked.verdict?.report.fault;
    // A write to something frozen throws one of these.
    return fault?.kind === 'throw' && fault.name === 'TypeError' ? undefined : checked;
  }

  /** Lets its workers go. It can still check more. */
  rest(): void {
    this.sandbox?.dispose();
    this.sandbox = undefined;
    this.idle = [];
  }
}
