import { describeSize, isLargerThan, MAX_CODE_BYTES } from '#common/limits.ts';
import type { Problem } from '../../protocol/fault.ts';
import type { Task } from '../../protocol/program.ts';
import { hasFence } from '../compile/try-compile.ts';
import { UnsupportedFeature } from '../compile/unsupported.ts';
import { explainSyntax } from './explain-syntax.ts';
import { explainUnsupported } from './explain-unsupported.ts';
import { tell } from './message.ts';
import { explainFences } from './syntax/pasted.ts';

const TOO_LONG = tell(
  'too-long',
  [
    `This code is longer than ${describeSize(MAX_CODE_BYTES)}, the most that can be run here.`,
    `代码超过了 ${describeSize(MAX_CODE_BYTES)}，这里运行不了这么长的代码。`,
  ],
  [
    'Was something pasted by accident? Keep only your function and its helpers.',
    '是不是不小心粘贴了别的内容？只留下你的函数和它用到的代码就好。',
  ],
);

/** Says in plain words why `tryCompile` turned the code down. */
export function explainRefusal(error: unknown, source: string, task: Task): Problem {
  if (isLargerThan(source, MAX_CODE_BYTES)) return TOO_LONG;
  if (hasFence(source)) return explainFences(source);
  return error instanceof UnsupportedFeature
    ? explainUnsupported(error, source, task)
    : explainSyntax(error, source);
}
