import type { Compiled, Task } from '../protocol/program.ts';
import { translate, type ExtraPass } from './compile/translate.ts';
import { UnsupportedFeature } from './compile/unsupported.ts';
import { explainSyntax } from './explain/explain-syntax.ts';
import { explainUnsupported, refuseUnread } from './explain/explain-unsupported.ts';

/** The reader's code as a program, or the reason in plain words why it cannot be one. */
export function compile(source: string, task: Task, extraPass?: ExtraPass): Compiled {
  const refused = refuseUnread(source);
  if (refused) return { ok: false, problem: refused };
  try {
    return { ok: true, program: translate(source, task.name, extraPass) };
  } catch (error) {
    const problem =
      error instanceof UnsupportedFeature
        ? explainUnsupported(error, source, task)
        : explainSyntax(error, source);
    return { ok: false, problem };
  }
}
