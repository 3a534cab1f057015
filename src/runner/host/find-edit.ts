import { parse } from '../compiler/compile/parse.ts';
import { tryCompile } from '../compiler/compile/try-compile.ts';
import { spliced, type Edit } from '../compiler/edits/edit.ts';
import { quickCompiler } from '../compiler/edits/quick-compiler.ts';
import { smallEdits } from '../compiler/edits/small-edits.ts';
import { WorkerLost, type Connection } from '../protocol/messages.ts';
import type { Task } from '../protocol/program.ts';

export const SEARCH_MS = 2000;
const BATCH_SIZE = 40;

export interface Search {
  /** Code that compiles, and fails the checks. */
  source: string;
  task: Task;
  /** Lends its numbers and names to the edits. */
  solution: string;
}

/** `none`: every edit was tried. `unfinished`: the worker was closed, or lost, before that. */
export type Found = Edit | 'none' | 'unfinished';

function* batchesOf(edits: Iterable<Edit>): Generator<Edit[], void> {
  const batch: Edit[] = [];
  for (const edit of edits) if (batch.push(edit) === BATCH_SIZE) yield batch.splice(0);
  yield batch;
}

async function firstThatPasses(worker: Connection, search: Search): Promise<Edit | undefined> {
  const { source, task, solution } = search;
  const parsed = parse(source);
  const codeWith = quickCompiler(parsed, task.name);

  /** What the reader would get by making the edit and pressing Run. */
  async function passes({ splices }: Edit): Promise<boolean> {
    const tried = tryCompile(spliced(source, splices), task, parse);
    return tried.ok && (await worker.ask('check', tried.program)).passed;
  }

  // Properties are slow to check, so the edits with only a slim chance wait until last.
  const slim: Edit[] = [];
  for (const edits of batchesOf(smallEdits(parsed, parse(solution)))) {
    const chances = await worker.ask('sift', { name: task.name, codes: edits.map(codeWith) });
    for (const [index, edit] of edits.entries()) {
      if (chances[index] === 'slim') slim.push(edit);
      if (chances[index] === 'good' && (await passes(edit))) return edit;
    }
  }
  for (const edit of slim) if (await passes(edit)) return edit;
  return undefined;
}

/** Looks for one small edit that makes the code pass. Closing the worker ends the search. */
export async function findEdit(worker: Connection, search: Search): Promise<Found> {
  try {
    return (await firstThatPasses(worker, search)) ?? 'none';
  } catch (error) {
    if (error instanceof WorkerLost) return 'unfinished';
    throw error;
  }
}

/** The same, given up after `SEARCH_MS`. The worker is closed either way. */
export async function findEditInTime(worker: Connection, search: Search): Promise<Found> {
  const limit = setTimeout(() => worker.close(), SEARCH_MS);
  try {
    return await findEdit(worker, search);
  } finally {
    clearTimeout(limit);
    worker.close();
  }
}
