import { WorkerLost, type Connection } from '../protocol/messages.ts';
import type { Program } from '../protocol/program.ts';
import type { Line } from './connection.ts';
import { openFrame } from './frame.ts';
import { lastingConnection } from './lasting-connection.ts';

/** The browser makes code quick only once it has run a few times. */
const WARM_UP_ROUNDS = 5;
const WARM_UP_PAUSE_MS = 100;

export interface Sandbox {
  /** A worker that has run no reader's code. */
  fresh(): Connection;
  /**
   * Starts the next worker now, so that `fresh` has one ready. Running a starter there makes the
   * next Run quicker, and later calls use the same one.
   */
  warmUp(starter?: Program): void;
  dispose(): void;
}

/**
 * Somewhere to run one worker bundle. The frame starts while the script is still on its way, and is
 * built again if it dies. Given a function, it also asks again for a script that failed to load.
 */
export function createSandbox(script: Promise<string> | (() => Promise<string>)): Sandbox {
  let text: string | undefined;
  const loadScript = async (): Promise<string> =>
    (text ??= await (typeof script === 'function' ? script() : script));
  let frame = openFrame(loadScript());
  let spare: Line | undefined;
  let starter: Program | undefined;
  let isDisposed = false;

  function launch(): Line {
    if (isDisposed) throw new WorkerLost('The sandbox was closed.', false);
    if (!frame.isOpen()) frame = openFrame(loadScript());
    return frame.launch();
  }

  /** One round at a time, so that a Run waits for one at most. */
  async function practise(line: Line): Promise<void> {
    for (let round = 0; round < WARM_UP_ROUNDS && starter && spare === line; round++) {
      await line.ask('warmUp', starter);
      await new Promise((done) => setTimeout(done, WARM_UP_PAUSE_MS));
    }
  }

  const makeSure = async (): Promise<void> => (frame.isOpen() ? frame.ping() : undefined);

  return {
    fresh() {
      const waiting = frame.isOpen() ? spare : undefined;
      spare = undefined;
      return lastingConnection(waiting, { launch, makeSure });
    },
    warmUp(program = starter) {
      starter = program;
      if (spare?.isOpen() || isDisposed) return;
      spare = launch();
      void practise(spare).catch(() => undefined);
    },
    dispose() {
      isDisposed = true;
      frame.close();
    },
  };
}
