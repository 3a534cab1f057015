import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface RunningClass {
  origin: string;
  key: string;
  pid: number;
  /** As a power cut does: with no warning. */
  kill(): Promise<void>;
}

/** The real command with `--class`, in a process of its own. */
export async function startClass(folder: string, port: string | number = 0): Promise<RunningClass> {
  const args = ['cli/tiny-game-lab.js', '--class', '--data', folder, '--port', String(port)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [, origin, key] = /(http:\/\/[^/]+)\S+#key=(\w+)/.exec(String(printed)) ?? [];
  if (!key || !child.pid) throw new Error(`The class did not start: ${printed}`);
  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
  }
  return { origin, key, pid: child.pid, kill };
}
