import type { Words } from '#common/words.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import type { Lab } from '../lab.ts';

/** The latest answer for each lab, so that showing it again costs nothing. */
const answers = new WeakMap<Lab, { code: string; missed: Promise<Words | undefined> }>();

async function findMissed(lab: Lab, code: string): Promise<Words | undefined> {
  const { checkCode } = await loadCompiler();
  const { status, verdict, problem } = await checkCode(lab.sandbox, code, lab.exercise.task);
  if (status === 'error') return problem?.what;
  // Code that was stopped has shown nothing: the computer may only have been busy.
  if (status === 'passed' || !verdict) return undefined;
  return verdict.checks[verdict.report.index].about;
}

/** What code that once passed misses in today's checks, if anything. Nothing is recorded. */
export function recheck(lab: Lab, code: string): Promise<Words | undefined> {
  const known = answers.get(lab);
  if (known?.code === code) return known.missed;
  const missed = findMissed(lab, code).catch(() => undefined);
  answers.set(lab, { code, missed });
  return missed;
}
