import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Answers } from '#authoring/exercise.ts';
import { MAIN, workerPath } from '#common/exercise-id.ts';
import { lineFinder } from '#runner/compiler/compile/lines.ts';
import { findEditInTime, SEARCH_MS } from '#runner/host/find-edit.ts';
import { someSlipsOf, type Mutant } from '../tests/content/support/mutants.ts';
import { check, startWorker } from '../tests/content/support/workers.ts';
import { builtExercises, median, ms, percentile, type BuiltExercise } from './tools.ts';

const SLIPS_PER_PROGRAM = 12;

interface Result {
  found: boolean;
  onItsLine: boolean;
  time: number;
}

async function rightAnswers({ lessonId, slug }: BuiltExercise): Promise<string[]> {
  const [file] = globSync(`src/content/lessons/${lessonId.replace('/', '/??-')}/answers.ts`);
  if (slug !== MAIN || !file) return [];
  const { answers } = (await import(pathToFileURL(resolve(file)).href)) as { answers: Answers };
  return answers.right;
}

/** Nothing, if the slip does no harm. The worker shares this thread, so a late find is a miss. */
async function search(exercise: BuiltExercise, { code, line }: Mutant): Promise<Result[]> {
  const { id, task, solution } = exercise;
  const bundle = readFileSync(`dist/${workerPath({ id, task })}`, 'utf8');
  if ((await check(bundle, task, code)).status !== 'failed') return [];
  const began = performance.now();
  const edit = await findEditInTime(startWorker(bundle), { source: code, task, solution });
  const time = performance.now() - began;
  const found = typeof edit === 'object' && time <= SEARCH_MS;
  return [{ found, onItsLine: found && lineFinder(code)(edit.place.start) === line, time }];
}

function summary(results: Result[]): string {
  const share = (key: 'found' | 'onItsLine'): string =>
    `${((100 * results.filter((result) => result[key]).length) / results.length).toFixed(1)}%`;
  const times = results.map(({ time }) => time);
  return `${results.length} slips: an edit for ${share('found')}, on the slip's line for ${share('onItsLine')}; median ${ms(median(times))}, 95th percentile ${ms(percentile(times, 0.95))}`;
}

/** Edits borrow words from the model answer, so slips in other right answers are the harder test. */
export async function showWhere(): Promise<string[]> {
  const [inModel, inOthers]: Result[][] = [[], []];
  for (const exercise of builtExercises()) {
    for (const right of [exercise.solution, ...(await rightAnswers(exercise))]) {
      const results = right === exercise.solution ? inModel : inOthers;
      for (const slip of someSlipsOf(right, SLIPS_PER_PROGRAM)) {
        results.push(...(await search(exercise, slip)));
      }
    }
  }
  return [`model answers, ${summary(inModel)}`, `other right answers, ${summary(inOthers)}`];
}
