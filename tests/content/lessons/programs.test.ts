import { beforeAll, describe, expect, test } from 'vitest';
import type { ProgramAnswers } from '#authoring/program.ts';
import { requiredIds, selectedLessons } from '#build/catalogue.ts';
import { taskOf } from '#build/exercise-code.ts';
import { programCode, withChanges } from '#build/program-code.ts';
import { checkingWorker } from '#build/worker-bundle.ts';
import { LANGUAGES } from '#common/words.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { isStatement } from '#runner/compiler/compile/tree.ts';
import { findDoubt } from '#runner/compiler/explain/lint/linter.ts';
import { checkOn } from '#runner/host/check-code.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import { answersOf } from '../support/answers.ts';
import { programOf, startWorker } from '../support/workers.ts';

/** The model answer, less each statement in turn that the starter does not have. */
function withOneLeftOut(solution: string, starter: string) {
  const lines = new Set(starter.split('\n').map((line) => line.trim()));
  const lineAt = (at: number) =>
    solution.slice(solution.lastIndexOf('\n', at) + 1, solution.indexOf('\n', at)).trim();
  return parse(solution)
    .paths.filter((path) => isStatement(path) && path.node.type === 'ExpressionStatement')
    .map(({ node }) => ({ ...node, text: solution.slice(node.start, node.end) }))
    .filter(({ start }) => !lines.has(lineAt(start)))
    .map(({ start, end, text }) => ({
      text,
      code: `${solution.slice(0, start)}{}${solution.slice(end)}`,
    }));
}

/** What a model answer has that its task leaves to the reader's taste. */
const OPTIONAL = [/^text\('Press Space'/];

const lessons = selectedLessons.filter(({ hasPrograms }) => hasPrograms);

test.runIf(lessons.length === 0)('this lesson has no programs', () => {
  expect(selectedLessons).toHaveLength(1);
});

describe.for(lessons)('$id', (lesson) => {
  let worker: Connection;

  beforeAll(async () => {
    worker = startWorker(await checkingWorker(lesson));
    return () => worker.close();
  });

  test('has three tasks or more', () => {
    expect(requiredIds(lesson).length).toBeGreaterThanOrEqual(3);
  });

  describe.for(lesson.exercises)('$slug', async (exercise) => {
    const answers = (await answersOf(exercise)) as unknown as ProgramAnswers;
    const task = taskOf(exercise);
    const { starter, solution } = programCode(exercise, 'en');
    const goal = programOf(task, solution).code;
    const check = (source: string) => checkOn(() => worker, source, task, { goal });

    test.for(LANGUAGES)('the %s starter fails, and the model answer passes', async (language) => {
      const code = programCode(exercise, language);
      const { status, verdict, problem } = await check(code.starter);
      expect(status).toBe('failed');
      expect((problem?.what ?? verdict?.report.message)?.zh).toMatch(/\p{Script=Han}/u);
      expect(verdict?.report.panels.filter(({ picture }) => picture)).toHaveLength(2);
      const passed = await check(code.solution);
      expect(passed.status, passed.verdict?.report.message?.en).toBe('passed');
      expect(findDoubt(parse(code.solution))).toBeUndefined();
      expect(code.starter + code.solution).not.toMatch(/\/\/ (en|zh):|#region|@ts-/);
    });

    test('other right answers pass', async () => {
      expect(answers.right.length).toBeGreaterThan(0);
      for (const changes of answers.right) {
        const { status, problem, verdict } = await check(withChanges(solution, changes));
        expect(status, problem?.what.en ?? verdict?.report.message?.en).toBe('passed');
      }
    });

    test('each known mistake gets its own message', async () => {
      const told = [];
      for (const [, ...changes] of answers.wrong) {
        const { status, problem, verdict } = await check(withChanges(solution, changes));
        told.push(problem?.kind ?? verdict?.report.mistake ?? status);
      }
      expect(told).toEqual(answers.wrong.map(([id]) => id));
      expect(told.length).toBeGreaterThanOrEqual(2);
    });

    test('no line that the reader has to write can be left out', async () => {
      const unnoticed = [];
      for (const { text, code } of withOneLeftOut(solution, starter)) {
        if (OPTIONAL.some((optional) => optional.test(text))) continue;
        if ((await check(code)).status === 'passed') unnoticed.push(text);
      }
      expect(unnoticed).toEqual([]);
    });
  });
});
