import { loadAsset } from '#browser/assets.ts';
import { yieldToBrowser } from '#browser/yield-to-browser.ts';
import { workerPath } from '#common/exercise-id.ts';
import type { Language } from '#common/words.ts';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { checkCode, type Checked } from '#runner/host/check-code.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import type { Answer, Failing } from './hand-in.ts';

/** More than one, so that a stuck answer does not hold up the others. */
const LANES = 2;

function failingIn({ status, verdict, problem }: Checked, language: Language): Failing | undefined {
  if (status === 'passed') return undefined;
  const report = verdict?.report;
  if (report?.mistake && report.message) {
    return { kind: `mistake:${report.mistake}`, message: report.message[language] };
  }
  if (problem) return { kind: problem.kind, message: problem.what[language] };
  const about = (report && verdict.checks[report.index]?.about[language]) ?? '';
  return { kind: `check:${about}`, message: classStrings[language].wrongResult(about) };
}

interface Grading {
  exercise: ExerciseOutline;
  language: Language;
  answers: Answer[];
  stop: AbortSignal;
  onChecked(): void;
}

/** Checks one exercise's answers, each in a fresh worker. Rejects if the checks cannot be loaded. */
export async function gradeExercise({
  exercise,
  language,
  answers,
  stop,
  onChecked,
}: Grading): Promise<void> {
  const script = await loadAsset(workerPath(exercise.id));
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
        .then((checked) => failingIn(checked, language));
    verdicts.set(code, verdict);
    return verdict;
  }

  async function grade({ candidates }: Answer): Promise<Answer['checked']> {
    let checked: Answer['checked'];
    for (const code of candidates) {
      checked = { code, failing: await check(code) };
      if (!checked.failing || stop.aborted) break;
    }
    return checked;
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
