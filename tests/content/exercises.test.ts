import { beforeAll, describe, expect, test } from 'vitest';
import type { Answers, Exercise } from '#authoring/exercise.ts';
import { lessons } from '#build/catalogue.ts';
import { briefOf, exerciseCode } from '#build/exercise-code.ts';
import { lessonStill } from '#build/stills.ts';
import { lessonWorker } from '#build/worker-bundle.ts';
import { LANGUAGES } from '#common/words.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { MALFORMED, oddResults } from './support/results.ts';
import { check, frames, programOf, withWorker } from './support/workers.ts';

describe.for(lessons.map((lesson) => [lesson.id, lesson] as const))('%s', ([, lesson]) => {
  let bundle: string;
  let exercise: Exercise;
  let answers: Answers;
  const code = (language: 'en' | 'zh' = 'en') => exerciseCode(lesson, language);
  const play = (source: string, events = answers.script) =>
    frames(bundle, [programOf(lesson, source)], events);
  const returning = (result: string) => `const ${briefOf(lesson).task.name} = () => ${result};`;

  beforeAll(async () => {
    bundle = await lessonWorker(lesson);
    exercise = await lesson.loadExercise();
    ({ answers } = await import(/* @vite-ignore */ `/${lesson.folder}/answers.ts`));
  });

  test.for(LANGUAGES)('the %s starter is short, runs, and fails', async (language) => {
    const { starter } = code(language);
    expect(starter.trimEnd().split('\n').length).toBeLessThan(25);
    expect(/\/\/.*\p{Script=Han}/u.test(starter)).toBe(language === 'zh');
    const { status, verdict } = await check(bundle, lesson, starter);
    expect(status).toBe('failed');
    expect(verdict?.report.fault).toBeUndefined();
    expect(verdict?.report.message, 'the unchanged starter has words of its own').toBeDefined();
  });

  test('the solution passes, and so do right answers written differently', async () => {
    expect(answers.right.length).toBeGreaterThanOrEqual(2);
    for (const source of [code().solution, ...answers.right]) {
      const { status, problem, verdict } = await check(bundle, lesson, source);
      const why = problem?.what.en ?? verdict?.report.message?.en;
      expect(status, `${why}\n${source}`).toBe('passed');
    }
  });

  test('each typical wrong answer fails with its own message, every time', async () => {
    expect(new Set(answers.wrong.map(({ mistake }) => mistake)).size).toBeGreaterThanOrEqual(3);
    for (const { mistake, code: source } of answers.wrong) {
      const { status, verdict } = await check(bundle, lesson, source);
      expect([status, verdict?.report.mistake], source).toEqual(['failed', mistake]);
      expect(verdict?.report.message?.zh).toMatch(/\p{Script=Han}/u);
      expect((await check(bundle, lesson, source)).verdict).toEqual(verdict);
    }
  });

  test('a case names each argument as the starter does', async () => {
    const { verdict } = await check(bundle, lesson, code().starter);
    const given = verdict?.report.panels.find(({ label }) => label.en === 'Given');
    const named = briefOf(lesson).parameters.filter((name) => name !== 'random');
    const lines = given?.text.split('\n').map((line) => line.split(' = ')[0]);
    // A property shows a chart in place of a case.
    expect(lines ?? []).toEqual(verdict?.report.traceable ? named : []);
  });

  test('the starter and the solution look different in the game', async () => {
    const [starter, solution] = [await play(code().starter), await play(code().solution)];
    expect([...starter, ...solution].flatMap(({ failure }) => failure ?? [])).toEqual([]);
    const seen = (all) =>
      all.map(({ scene }) => JSON.stringify([scene.shapes, scene.status.counters]));
    expect(String(seen(starter)) === String(seen(solution)), 'the scenes are the same').toBe(false);
    expect(
      solution.some(({ moments }) => moments[0].wrong),
      'the solution is wrong',
    ).toBe(false);
  });

  test('the still picture is the first frame of the live game', async () => {
    const [{ scene }] = await play(
      exercise.scenario.bugHunt ? code().starter : code().solution,
      [],
    );
    expect(scene).toEqual(await lessonStill(lesson));
  });

  test('the game survives constants and results out of range', async () => {
    const keys = exercise.scenario.game.manual.keys.filter((key) => key !== 'Enter');
    const events = [...answers.script, ...keys.flatMap((key) => [...presses(key), ...ticks(20)])];
    for (const result of oddResults(exercise.returns)) {
      const program = programOf(lesson, returning(result));
      await withWorker(bundle, async (worker) => {
        await worker.ask('check', program);
        await worker.ask('load', [program]);
        let played = await worker.ask('play', { from: { seed: 1 }, events: [], mine: true });
        for (let at = 0; at < events.length && !played.failure; at += 9) {
          const request = { from: played.moments.at(-1)!, events: events.slice(at, at + 9) };
          played = await worker.ask('play', { ...request, mine: true });
        }
        expect(played.failure, result.slice(0, 80)).toBeUndefined();
      });
    }
  });

  test('a malformed result stops the game, and is explained', async () => {
    for (const result of MALFORMED) {
      const source = returning(result);
      expect((await play(source)).at(-1)?.failure?.fault.kind, result).toBe('malformed');
      const { status, problem } = await check(bundle, lesson, source);
      expect([status, typeof problem?.what.zh], result).toEqual(['failed', 'string']);
    }
  });
});
