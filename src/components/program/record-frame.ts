import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram } from '#runner/compiler/program/compile-program.ts';
import { tracePass } from '#runner/compiler/trace/compile-traced.ts';
import type { Trace } from '#runner/protocol/trace.ts';
import type { ProgramGame } from './program-game.ts';

export interface SteppedFrame {
  trace: Trace;
  source: string;
  at: number;
}

/** Plays the round again in a copy that reports each line, and keeps the steps of one frame. */
export async function recordFrame(
  { code, driver }: ProgramGame,
  at: number,
): Promise<SteppedFrame | 'too-slow' | undefined> {
  if (!code.value) return undefined;
  const { source } = code.value;
  const traced = compileProgram(source, parse, (parsed, recorder) =>
    tracePass(parsed, recorder, true),
  );
  const reply = traced.ok ? await driver.session.lookAside('trace', at, traced.program) : undefined;
  return reply?.kind === 'trace' ? { trace: reply.trace, source, at } : 'too-slow';
}
