import { seededRandom } from '#games/engine/random.ts';
import type { Tried } from '#runner/compiler/compile/try-compile.ts';
import { compile } from '#runner/compiler/compile.ts';
import type { Fault } from '#runner/protocol/fault.ts';
import type { Loaded, Outcome, Program, Surroundings, Task } from '#runner/protocol/program.ts';
import { load } from '#runner/worker/load.ts';

export const TASK: Task = { name: 'rotate', given: ['canMove'] };

export function stick(): number[][] {
  return [
    [1, 1, 0],
    [0, 1, 0],
    [0, 1, 0],
  ];
}

export function surroundings(changes: Partial<Surroundings> = {}): Surroundings {
  return { given: { canMove: () => true }, random: seededRandom(1), log: () => {}, ...changes };
}

export function programOf(compiled: Tried): Program {
  if (!compiled.ok) throw new Error(`Did not compile: ${JSON.stringify(compiled)}`);
  return compiled.program;
}

export function loadSource(source: string, changes?: Partial<Surroundings>): Loaded {
  return load(programOf(compile(source, TASK)), surroundings(changes));
}

export function run(source: string): Outcome {
  return loadSource(source).call([stick()]);
}

/** What goes wrong when the code is run, taking any result for one of the wrong shape. */
export function faultOf(source: string): Fault {
  const outcome = run(source);
  if (!outcome.ok) return outcome.fault;
  const { value, line, clues } = outcome;
  const wanted = { en: 'a grid', zh: '一个网格' };
  return { kind: 'malformed', path: '', wanted, got: String(value), line, clues };
}

/** The lines as the body of `rotate`, so the first of them is line 2. */
export function inRotate(...lines: string[]): string {
  const body = lines.map((line) => `  ${line}\n`).join('');
  return `function rotate(piece: Grid): Grid {\n${body}}\n`;
}
