import {
  isStuck,
  WorkerLost,
  type Connection,
  type Input,
  type Method,
  type Output,
} from '../protocol/messages.ts';
import { WorkerDied, type Line } from './connection.ts';

interface Launcher {
  launch(): Line;
  /** Settles once it is known that the next worker will start in a live frame. */
  makeSure(): Promise<void>;
}

/** All of a page's sandboxes may share one process, so this is one queue for them all. */
let secondTries: Promise<unknown> | undefined;

function alone<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = (secondTries ?? Promise.resolve()).then(work);
  const turn = (secondTries = done
    .catch(() => undefined)
    .then(() => {
      if (secondTries === turn) secondTries = undefined;
    }));
  return done;
}

/**
 * A connection that outlasts its worker: a new one is given the same code, and asked again.
 * Any code in the frame may have killed the first, so the second try runs while nothing else does,
 * and only a second death is blamed on the code. Stuck code, or `close`, ends it for good.
 */
export function lastingConnection(first: Line | undefined, launcher: Launcher): Connection {
  /** The requests whose effect a worker remembers. */
  const setUp = new Map<Method, (to: Line) => Promise<unknown>>();
  let line = first;
  let ended: unknown;

  async function send<Name extends Method>(
    method: Name,
    input: Input<Name>,
    isLastTry = false,
  ): Promise<Output<Name>> {
    if (ended) throw ended;
    if (!line?.isOpen()) {
      line = launcher.launch();
      for (const [name, repeat] of setUp) if (name !== method) repeat(line).catch(() => undefined);
    }
    if (['load', 'seal', 'check'].includes(method))
      setUp.set(method, (to) => to.ask(method, input));
    try {
      return await line.ask(method, input);
    } catch (error) {
      if (error instanceof WorkerDied && !isLastTry)
        return alone(() => launcher.makeSure().then(() => send(method, input, true)));
      if (isStuck(error)) ended = error;
      throw error;
    }
  }

  return {
    async ask(method, input) {
      while (secondTries) await secondTries;
      return send(method, input);
    },
    close() {
      ended ??= new WorkerLost('The worker was closed.', false);
      line?.close();
    },
  };
}
