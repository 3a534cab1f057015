import { WorkerLost, type Connection } from '../protocol/messages.ts';
import type { Program } from '../protocol/program.ts';
import type { Line } from './connection.ts';
import { openFrame } from './frame.ts';
import { lastingConnection } from './lasting-connection.ts';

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
      if (starter) spare.ask('warmUp', starter).catch(() => undefined);
    },
    dispose() {
      isDisposed = true;
      frame.close();
    },
  };
}
