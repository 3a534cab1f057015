import { afterAll } from 'vitest';
import { programWorker } from '#build/worker-bundle.ts';
import { sceneOf } from '#components/program/manual.ts';
import { shapesOf, textsOf } from '#kit/drawing.ts';
import { explainProgramFault } from '#runner/compiler/explain/explainer.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram } from '#runner/compiler/program/compile-program.ts';
import { RoundSession } from '#runner/host/round/round-session.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import { readVariables } from '#runner/protocol/round-schema.ts';
import type { Saved } from '#runner/protocol/round.ts';
import { startWorker } from '../../content/support/workers.ts';

const bundle = await programWorker();
const workers: Connection[] = [];
afterAll(() => workers.forEach((worker) => worker.close()));

export function freshWorker(): Connection {
  workers.push(startWorker(bundle));
  return workers.at(-1)!;
}

export function compiled(source: string) {
  const result = compileProgram(source, parse);
  if (!result.ok) throw result.error;
  return result;
}

/** A program on the real worker, at its first frame. */
export async function start(
  source: string,
  { seed = 1, saved = {} as Saved, worker = freshWorker() } = {},
) {
  const session = new RoundSession(worker, {
    saved: () => saved,
    sceneOf: ({ drawing, isStill }) => sceneOf(drawing, isStill),
  });
  session.seed = seed;
  session.use(compiled(source).program);
  const first = (await session.open())!;
  return {
    session,
    first,
    texts: () => textsOf(session.shown!.drawing),
    shapes: () => shapesOf(session.shown!.drawing),
    variables: () => Object.fromEntries(readVariables(session.shown!.variables)),
    press: (key: string) => session.input([{ type: 'press', key }]),
    /** Plays so many frames, or up to a fault, and gives the last. */
    async play(frames: number) {
      const end = session.timeline.position + frames;
      let last: typeof first;
      do last = (await session.advance(end - session.timeline.position))!;
      while (!last.failure && session.timeline.position < end);
      return last;
    },
  };
}

/** What the reader is told when the program stops, within its first ten seconds. */
export async function problemOf(source: string) {
  const game = await start(source);
  const { failure } = game.first.failure ? game.first : await game.play(600);
  return failure && explainProgramFault(failure.fault, source);
}
