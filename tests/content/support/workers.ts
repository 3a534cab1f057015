import { constants, createContext, runInContext, Script } from 'node:vm';
import type { GameEvent } from '#games/engine/game.ts';
import { compile } from '#runner/compiler/compile.ts';
import { checkOn } from '#runner/host/check-code.ts';
import { connect } from '#runner/host/connection.ts';
import type { Connection } from '#runner/protocol/messages.ts';
import type { Program, Task } from '#runner/protocol/program.ts';

const scripts = new Map<string, Script>();

/** The real worker bundle in a realm of its own, reached through the page's real connection. */
export function startWorker(bundle: string): Connection {
  const realm = createContext(constants.DONT_CONTEXTIFY);
  runInContext('globalThis.self = globalThis', realm);
  if (!scripts.has(bundle)) scripts.set(bundle, new Script(bundle));
  scripts.get(bundle)!.runInContext(realm);
  const { port1, port2 } = new MessageChannel();
  realm.onmessage({ ports: [port2] });
  return connect(port1 as unknown as MessagePort, () => port2.close());
}

export async function withWorker<Value>(
  bundle: string,
  use: (worker: Connection) => Promise<Value>,
) {
  const worker = startWorker(bundle);
  try {
    return await use(worker);
  } finally {
    worker.close();
  }
}

export function check(bundle: string, task: Task, source: string) {
  return withWorker(bundle, (worker) => checkOn(() => worker, source, task));
}

export function programOf(task: Task, source: string) {
  const compiled = compile(source, task);
  if (!compiled.ok) throw new Error(compiled.problem.what.en);
  return compiled.program;
}

/** Every frame of a game played one event at a time, up to the first failure. */
export async function frames(worker: Connection, program: Program, events: GameEvent[]) {
  const { failure } = await worker.ask('load', [program]);
  if (failure) throw new Error(`It did not load: ${JSON.stringify(failure)}`);
  const all = [await worker.ask('play', { from: { seed: 1 }, events: [], mine: true })];
  for (const event of events) {
    const last = all.at(-1)!;
    if (last.failure) break;
    all.push(await worker.ask('play', { from: last.moments.at(-1)!, events: [event], mine: true }));
  }
  return all;
}
