import { compileTraced } from '#runner/compiler/trace/compile-traced.ts';
import type { Connection, TraceTarget } from '#runner/protocol/messages.ts';
import type { Task } from '#runner/protocol/program.ts';
import type { SteppedCall } from './lab-display.ts';
import type { RuleLab } from './rule-lab.ts';

async function record(
  worker: Connection,
  { source, task }: { source: string; task: Task },
  target: TraceTarget,
): Promise<SteppedCall | undefined> {
  const compiled = compileTraced(source, task);
  if (!compiled.ok) return undefined;
  const { trace } = await worker.ask('trace', { program: compiled.program, target });
  return trace && { trace, source };
}

/**
 * Records the check on show, running the editor's code first if it has changed. A property makes
 * many calls, so the nearest case stands in for it.
 */
export async function recordCheck(lab: RuleLab): Promise<SteppedCall | undefined> {
  const isChecked = lab.result.value?.source === lab.editor.getCode();
  if (!isChecked && !(await lab.run())) return undefined;
  const { examiner } = lab;
  const { report, verdict, source } = lab.result.value ?? {};
  if (!examiner || !report || !verdict || source === undefined) return undefined;

  let taken = report;
  while (!taken.traceable && taken.index > 0) taken = await examiner.ask('report', taken.index - 1);
  const call = await record(examiner, { source, task: lab.exercise.task }, { check: taken.index });
  if (!call || taken === report) return call;
  const { checks } = verdict;
  return {
    ...call,
    swap: { wanted: checks[report.index].about, taken: checks[taken.index].about },
  };
}

/** Records the call that stopped the game. */
export async function recordFailure({ game }: RuleLab): Promise<SteppedCall | undefined> {
  const [target, code] = [game?.driver.failure.value?.target, game?.loaded.value[0]];
  if (!game || !target || !code) return undefined;
  return game.orExplain(() => record(game.driver.session.worker, code, target));
}
