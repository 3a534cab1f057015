import { beforeAll, describe, expect, test } from 'vitest';
import { findExercise, functionExercises, selectedLessons } from '#build/catalogue.ts';
import { briefOf, exerciseCode, startsFromMain } from '#build/exercise-code.ts';
import { exerciseStill } from '#build/stills.ts';
import { exerciseWorker } from '#build/worker-bundle.ts';
import { MAIN } from '#common/exercise-id.ts';
import { LANGUAGES } from '#common/words.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { quickParse } from '#runner/compiler/compile/quick-parse.ts';
import { checkOn } from '#runner/host/check-code.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import { answersOf } from '../support/answers.ts';
import { MALFORMED, oddResults } from '../support/results.ts';
import { frames, programOf, startWorker, withWorker } from '../support/workers.ts';

const folders = functionExercises(selectedLessons);

describe.for(folders.map((folder) => [folder.id, folder] as const))('%s', async ([, folder]) => {
  const exercise = await folder.load();
  const answers = await answersOf(folder);
  const { task, parameters } = briefOf(folder);
  const code = { en: exerciseCode(folder, 'en'), zh: exerciseCode(folder, 'zh') };
  const { starter, solution } = code.en;
  const returning = (result: string) => `const ${task.name} = () => ${result};`;
  let bundle: string;
  // The tests share it, since code in a new worker runs slowly until it has been optimised.
  let worker: Connection;
  const check = (source: string, on = worker) => checkOn(() => on, source, task);

  beforeAll(async () => {
    bundle = await exerciseWorker(folder);
    worker = startWorker(bundle);
    return () => worker.close();
  });

  test.for(LANGUAGES)('the %s starter is short, runs, and fails', async (language) => {
    const { starter } = code[language];
    expect(starter.trimEnd().split('\n').length).toBeLessThan(25);
    expect(/\/\/.*\p{Script=Han}/u.test(starter)).toBe(language === 'zh');
    const { status, verdict, problem } = await check(starter);
    expect(status).toBe('failed');
    // Where readers declare the function themselves, the starter is only a comment.
    const isBlank = starter.replace(/\/\/.*/g, '').trim() === '';
    if (isBlank) expect(problem?.what.en).toContain(`\`${task.name}\``);
    // What a warm-up leaves out may be the very `return`.
    if (folder.role !== 'warm-up') expect(verdict?.report.fault).toBeUndefined();
  });

  test('the starter and the solution need only the quick parser', () => {
    for (const source of [starter, solution]) expect(() => quickParse(source)).not.toThrow();
  });

  test('the solution passes, and so do right answers written differently', async () => {
    for (const source of [solution, ...(answers?.right ?? [])]) {
      const { status, problem, verdict } = await check(source);
      const why = problem?.what.en ?? verdict?.report.message?.en;
      expect(status, `${why}\n${source}`).toBe('passed');
    }
  });

  test('its first case names each argument as the starter does', async () => {
    await worker.ask('check', programOf(task, folder.role === 'warm-up' ? solution : starter));
    const { panels } = await worker.ask('report', 0);
    const shown = panels.flatMap(({ label, text }) =>
      label.en === 'Given' ? text.split('\n').map((line) => line.split(' = ')[0]) : 'a result',
    );
    const named = parameters.filter((name) => name !== 'random');
    expect(shown.slice(0, named.length + 1)).toEqual([...named, 'a result']);
  });

  test('a malformed result is explained', async () => {
    const takesText = exercise.returns.kind === 'text';
    for (const result of MALFORMED.filter((each) => !takesText || each !== '"banana"')) {
      const { status, problem } = await check(returning(result));
      expect([status, typeof problem?.what.zh], result).toEqual(['failed', 'string']);
    }
  });

  if (folder.slug === MAIN) {
    test('a main exercise has a game, two right answers, three mistakes and words for its starter', async () => {
      expect(exercise.scenario).toBeDefined();
      expect(answers?.right.length).toBeGreaterThanOrEqual(2);
      expect(new Set(answers?.wrong.map(({ mistake }) => mistake)).size).toBeGreaterThanOrEqual(3);
      expect((await check(starter)).verdict?.report.message).toBeDefined();
    });
  }

  if (answers?.wrong.length) {
    test('each typical wrong answer fails with its own message, every time', async () => {
      await withWorker(bundle, async (another) => {
        for (const { mistake, code: source } of answers.wrong) {
          const { status, verdict, problem } = await check(source);
          const told = problem?.kind ?? verdict?.report.mistake;
          expect([status === 'passed', told], source).toEqual([false, mistake]);
          expect((problem?.what ?? verdict?.report.message)?.zh).toMatch(/\p{Script=Han}/u);
          expect((await check(source, another)).verdict).toEqual(verdict);
        }
      });
    });
  }

  const { scenario } = exercise;
  if (!scenario) return;
  const script = answers?.script ?? [];
  const play = (source: string, events = script) => frames(worker, programOf(task, source), events);

  test('the starter and the solution look different in the game', async () => {
    // A challenge usually starts from the reader's answer to the main exercise.
    const before = startsFromMain(folder)
      ? exerciseCode(findExercise(folder.lessonId), 'en').solution
      : starter;
    const [wrong, right] = [await play(before), await play(solution)];
    expect([...wrong, ...right].flatMap(({ failure }) => failure ?? [])).toEqual([]);
    const seen = (all) =>
      all.map(({ scene }) => JSON.stringify([scene.shapes, scene.status.counters]));
    expect(String(seen(wrong)) === String(seen(right)), 'the scenes are the same').toBe(false);
    expect(
      right.some(({ moments }) => moments[0].wrong),
      'the solution is wrong',
    ).toBe(false);
  });

  if (folder.role === 'challenge') {
    test('the main exercise’s answer does not win the challenge', async () => {
      const main = exerciseCode(findExercise(folder.lessonId), 'en');
      expect((await check(main.solution)).status).not.toBe('passed');
    });
    // What follows is about the game, which the main exercise has tested.
    return;
  }

  test('the still picture is the first frame of the live game', async () => {
    const program = programOf(task, scenario.bugHunt ? starter : solution);
    const [{ scene }] = await withWorker(bundle, (fresh) => frames(fresh, program, []));
    expect(scene).toEqual(await exerciseStill(folder));
  });

  test('the game survives constants and results out of range', async () => {
    const keys = scenario.game.manual.keys.filter((key) => key !== 'Enter');
    const events = [...script, ...keys.flatMap((key) => [...presses(key), ...ticks(20)])];
    for (const result of oddResults(exercise.returns)) {
      const program = programOf(task, returning(result));
      await worker.ask('check', program);
      await worker.ask('load', [program]);
      let played = await worker.ask('play', { from: { seed: 1 }, events: [], mine: true });
      for (let at = 0; at < events.length && !played.failure; at += 9) {
        const request = { from: played.moments.at(-1)!, events: events.slice(at, at + 9) };
        played = await worker.ask('play', { ...request, mine: true });
      }
      expect(played.failure, result.slice(0, 80)).toBeUndefined();
    }
  });

  test('a malformed result stops the game', async () => {
    for (const result of MALFORMED) {
      expect((await play(returning(result))).at(-1)?.failure?.fault.kind, result).toBe('malformed');
    }
  });
});
