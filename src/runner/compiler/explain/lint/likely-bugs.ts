import type { Problem } from '../../../protocol/fault.ts';
import type { Task } from '../../../protocol/program.ts';
import { tryParse, type Parsed } from '../../compile/parse.ts';
import { isFunction, namesIn } from '../../compile/tree.ts';
import { code, tell } from '../message.ts';
import { CONDITION_SLIPS } from './conditions.ts';
import { EXPRESSION_SLIPS } from './expressions.ts';
import { FIELD_SLIPS } from './fields.ts';
import type { Slip } from './lint-rule.ts';
import { LOOP_SLIPS } from './loops.ts';

const MOST_SUSPECTS = 10;

/** In BASIC, a function returns whatever was last stored in its own name. */
function assignedToOwnName(name: string): Slip {
  return ({ node }, { tree }) =>
    node.type === 'AssignmentExpression' &&
    namesIn(node.left)[0]?.name === name &&
    tree.body.some(
      (top) =>
        isFunction('declaration' in top && top.declaration ? top.declaration : top) &&
        namesIn(top)[0]?.name === name,
    ) &&
    tell(
      'habit-result',
      [
        `Storing the answer in ${code(name)} is how BASIC hands it back.`,
        `把结果赋给函数名 ${code(name)} 是 BASIC 的写法。`,
      ],
      ['Here, write `return` and then the answer.', '这里要写 `return`，后面跟上结果。'],
    );
}

/** Each slip with the lines that it can upset: a loop's head upsets the whole loop. */
export function suspectsIn(
  parsed: Parsed,
  task: Task,
): { problem: Problem; from: number; to: number }[] {
  const slips = [
    ...CONDITION_SLIPS,
    ...LOOP_SLIPS,
    ...EXPRESSION_SLIPS,
    ...FIELD_SLIPS,
    assignedToOwnName(task.name),
  ];
  const { lineAt } = parsed;
  const suspects = [];
  for (const path of parsed.paths) {
    for (const slip of slips) {
      const found = slip(path, parsed);
      if (!found) continue;
      const { at = path.node.start, ...message } = found;
      const problem = { ...message, line: lineAt(at) };
      suspects.push({ problem, from: lineAt(path.node.start), to: lineAt(path.node.end - 1) });
      break;
    }
    if (suspects.length >= MOST_SUSPECTS) break;
  }
  return suspects.sort((a, b) => a.problem.line - b.problem.line);
}

/** Likely slips in code that compiles, from the top down. Show one only if a check fails. */
export function findSuspects(source: string, task: Task): Problem[] {
  const parsed = tryParse(source);
  return parsed ? suspectsIn(parsed, task).map(({ problem }) => problem) : [];
}
