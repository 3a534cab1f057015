import { loadAsset } from '#browser/assets.ts';
import { yieldToBrowser } from '#browser/yield-to-browser.ts';
import { workerPath } from '#common/exercise-id.ts';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { checkCode, type Checked } from '#runner/host/check-code.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import { deciding, type Answer, type Graded, type Failing } from './answer.ts';
import { classWords } from './class-words.ts';

/** More than one, so that a stuck answer does not hold up the others. */
const LANES = 2;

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

interface Grading {
  exercise: ExerciseOutline;
  answers: Answer[];
  stop: AbortSignal;
  onChecked(): void;
}

/** Checks one exercise's answers, each in a fresh worker. Rejects if the checks cannot be loaded. */
export async function gradeExercise({
  exercise,
  answers,
  stop,
  onChecked,
}: Grading): Promise<void> {
  const script = await loadAsset(workerPath(exercise));
  if (stop.aborted) return;
  const sandbox = createSandbox(Promise.resolve(script));
  stop.addEventListener('abort', sandbox.dispose);
  // Checks are seeded, so the same code always gets the same verdict.
  const verdicts = new Map<string, Promise<Failing | undefined>>();

  function check(code: string): Promise<Failing | undefined> {
    const verdict =
      verdicts.get(code) ??
      yieldToBrowser()
        .then(() => checkCode(sandbox, code, exercise.task))
        .then(failingIn);
    verdicts.set(code, verdict);
    return verdict;
  }

  async function grade({ candidates }: Answer): Promise<Graded> {
    const tried: Graded[] = [];
    for (const candidate of candidates) {
      const failing = await check(candidate.code);
      tried.push({ ...candidate, failing });
      if (!failing || stop.aborted) break;
    }
    return deciding(tried);
  }

  const waiting = answers.values();
  async function lane(): Promise<void> {
    for (const answer of waiting) {
      // An answer that breaks the checker itself stays unchecked, and is reported as such.
      answer.checked = await grade(answer).catch(() => undefined);
      if (stop.aborted) return;
      onChecked();
    }
  }

  await Promise.all(Array.from({ length: LANES }, lane));
  stop.removeEventListener('abort', sandbox.dispose);
  sandbox.dispose();
}
