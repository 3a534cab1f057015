import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { functionExercises, selectedLessons } from '#build/catalogue.ts';
import { exerciseCode } from '#build/exercise-code.ts';
import { exerciseWorker } from '#build/worker-bundle.ts';
import { asCode, sameValue } from '#common/values.ts';
import { compile } from '#runner/compiler/compile.ts';
import { checkOn } from '#runner/host/check-code.ts';
import { isRight, seededArgs } from '#runner/worker/attempt.ts';
import { unnamedCases } from '#runner/worker/check/trials.ts';
import { answersOf } from '../support/answers.ts';
import { asAnswer, ENDLESS, FAULT, functionMaker, resultsOf } from '../support/functions.ts';
import { mutantsOf } from '../support/mutants.ts';
import { wideInputs } from '../support/wide-inputs.ts';
import { withWorker } from '../support/workers.ts';

/** A Run tries them all, on an old PC too. */
const MOST_UNNAMED_CASES = 600;
const INPUTS_FOR_A_CAUSE = 1000;
/** An operator or a call in backticks, or advice on what to type. */
const ABOUT_CODE =
  /`[^`]*([<>=%*/+&|!]|\w\()[^`]*`|\b(loops?|your code|forgot|missing|use|write)\b/i;

const folders = functionExercises(selectedLessons);

const tally = { failed: 0, endless: 0, equal: 0, different: 0 };

afterAll(() => console.info('Mutants:', tally));

describe.for(folders.map((folder) => [folder.id, folder] as const))('%s', async ([, folder]) => {
  const exercise = await folder.load();
  const answers = await answersOf(folder);
  const functionOf = await functionMaker(folder);
  const { task, solution, starter } = exerciseCode(folder, 'en');
  const inputs = wideInputs(exercise, answers);
  const expected = resultsOf(exercise.solution, inputs);
  const judged = [];

  /** The first input on which the code's result does not `agree`, as text. */
  function counterexample(code: string, agree, count = inputs.length) {
    const yours = resultsOf(functionOf(code), inputs);
    const at = inputs.slice(0, count).findIndex((_, index) => !agree(yours(index), index));
    return at < 0 ? undefined : `(${inputs[at].map((arg) => asCode(arg)).join(', ')})`;
  }
  const isSame = (yours, index) => sameValue(yours, expected(index));
  const isAccepted = (yours, index) =>
    yours !== FAULT &&
    yours !== ENDLESS &&
    isRight(exercise, yours, expected(index), seededArgs(inputs[index], index));

  function isEndless(code: string) {
    if (!/\b(for|while)\b/.test(code) || !compile(code, task).ok) return false;
    const call = functionOf(code);
    return exercise.cases.some(({ args }, seed) => call(...seededArgs(args, seed)) === ENDLESS);
  }

  beforeAll(async () => {
    const written = [starter, ...(answers?.wrong ?? []).map(({ code }) => code)];
    const mutants = mutantsOf(solution);
    const ending = mutants.filter(({ code }) => !isEndless(code));
    const programs = [...ending, ...written.map((code) => ({ code, change: code }))];
    await withWorker(await exerciseWorker(folder), async (worker) => {
      for (const program of programs) {
        judged.push({ ...program, ...(await checkOn(() => worker, program.code, task)) });
      }
    });
    tally.endless += mutants.length - ending.length;
    tally.failed += judged.filter(({ kind, status }) => kind && status !== 'passed').length;
  });

  test('a changed model answer fails, unless it is right on far more inputs', () => {
    expect(judged.some(({ kind, status }) => kind && status === 'failed')).toBe(true);
    const passedWrongly = judged.flatMap(({ status, code, change }) => {
      if (status !== 'passed') return [];
      const isEqual = !counterexample(code, isSame);
      tally[isEqual ? 'equal' : 'different']++;
      if (isEqual) return [];
      const input = counterexample(code, isAccepted);
      if (input) return `${change} is wrong on ${input}`;
      // An open challenge asks for its properties, and for nothing else.
      const isOpen = folder.role === 'challenge';
      const isFine = !exercise.properties || isOpen || answers?.isAlsoRight?.(functionOf(code));
      return isFine ? [] : `${change} keeps the properties only by luck`;
    });
    // Add a case. If the input cannot occur, say what can with `anyInput` in answers.ts.
    expect(passedWrongly).toEqual([]);
  });

  test('right answers are right on those inputs too', () => {
    for (const code of [solution, ...(answers?.right ?? [])]) {
      expect(counterexample(code, isAccepted), code).toBeUndefined();
    }
  });

  test('a cause is named only for code that has it', () => {
    const mistaken = exercise.mistakes?.map((mistake) => ({
      ...mistake,
      result: resultsOf(asAnswer(mistake.like, exercise.returns), inputs),
    }));
    const toldWrongly = judged.flatMap(({ code, change, verdict }) => {
      if (!verdict?.report.proven) return [];
      const { mistake: id, message } = verdict.report;
      const inputs = mistaken
        .filter((mistake) => mistake.id === id && mistake.message.en === message.en)
        .map(({ result }) =>
          counterexample(code, (yours, at) => sameValue(yours, result(at)), INPUTS_FOR_A_CAUSE),
        );
      const matches = inputs.includes(undefined);
      return matches ? [] : `${change} is told "${id}", but differs from it on ${inputs[0]}`;
    });
    expect(toldWrongly).toEqual([]);
  });

  test('a verdict has one message, and a sign says nothing about the code', () => {
    const twice = judged.filter(({ problem, verdict }) => problem && verdict?.report.message);
    expect(twice.map(({ change }) => change)).toEqual([]);
    const unproven = judged.flatMap(({ verdict }) =>
      verdict?.report.proven ? [] : (verdict?.report.message ?? []),
    );
    const seen = [...unproven, ...(exercise.signs ?? []).map((sign) => sign.seen)];
    expect([...new Set(seen.map(({ en }) => en))].filter((en) => ABOUT_CODE.test(en))).toEqual([]);
  });

  test('its unnamed cases are few enough for every Run', () => {
    expect(unnamedCases(exercise).length).toBeLessThanOrEqual(MOST_UNNAMED_CASES);
  });
});
