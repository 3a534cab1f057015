import { describeSize, isLargerThan } from '#common/limits.ts';
import type { Problem } from '../../protocol/fault.ts';
import { codeLimitOf, type Task } from '../../protocol/program.ts';
import { hasFence } from '../compile/try-compile.ts';
import { UnsupportedFeature } from '../compile/unsupported.ts';
import { explainSyntax } from './explain-syntax.ts';
import { explainUnsupported } from './explain-unsupported.ts';
import { tell } from './message.ts';
import { explainFences } from './syntax/pasted.ts';

function tooLong(task: Task): Problem {
  const limit = describeSize(codeLimitOf(task));
  const [en, zh] = task.isProgram
    ? ['', '']
    : [' Keep only your function and its helpers.', '只留下你的函数和它用到的代码就好。'];
  return tell(
    'too-long',
    [
      `This code is longer than ${limit}, the most that can be run here.`,
      `代码超过了 ${limit}，这里运行不了这么长的代码。`,
    ],
    [`Was something pasted by accident?${en}`, `是不是不小心粘贴了别的内容？${zh}`],
  );
}

/** Says in plain words why `tryCompile` turned the code down. */
export function explainRefusal(error: unknown, source: string, task: Task): Problem {
  if (isLargerThan(source, codeLimitOf(task))) return tooLong(task);
  if (hasFence(source)) return explainFences(source);
  return error instanceof UnsupportedFeature
    ? explainUnsupported(error, source, task)
    : explainSyntax(error, source);
}
