import { isLargerThan } from '#common/limits.ts';
import { codeLimitOf, type Program, type Task } from '../../protocol/program.ts';
import type { Parse } from './parsed.ts';
import { codeOnly } from './scan.ts';
import { topLevelPass } from './top-level.ts';
import { translate, type ExtraPass } from './translate.ts';

/** `error` is what the parser threw. There is none if the code was turned down unread. */
export interface Refusal {
  ok: false;
  error?: unknown;
}

export type Tried = { ok: true; program: Program } | Refusal;

export const FENCE = '```';

/** A Markdown fence reads as a template string, and would hide a whole function without an error. */
export function hasFence(source: string): boolean {
  return source.includes(FENCE) && codeOnly(source).includes(FENCE);
}

/** Compiles without the words for a failure, which most Runs do not need. */
export function tryCompile(source: string, task: Task, parse: Parse, extraPass?: ExtraPass): Tried {
  if (isLargerThan(source, codeLimitOf(task)) || hasFence(source)) return { ok: false };
  try {
    if (!task.isProgram)
      return { ok: true, program: translate(parse(source), task.name, extraPass) };
    const { code } = translate(parse(source), '', (parsed, meter) => {
      const passes = [topLevelPass(parsed, meter), extraPass?.(parsed, meter)];
      return (path) => passes.forEach((pass) => pass?.(path));
    });
    return { ok: true, program: { name: task.name, code } };
  } catch (error) {
    return { ok: false, error };
  }
}
