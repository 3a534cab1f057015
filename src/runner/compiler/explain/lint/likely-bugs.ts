import type { Problem } from '../../../protocol/fault.ts';
import type { Task } from '../../../protocol/program.ts';
import type { Parsed } from '../../compile/parsed.ts';
import { isFunction, namesIn } from '../../compile/tree.ts';
import { code, tell } from '../message.ts';
import { CALL_RULES } from './calls.ts';
import { CONDITION_RULES } from './conditions.ts';
import { EXPRESSION_RULES } from './expressions.ts';
import { FIELD_RULES } from './fields.ts';
import type { LintRule } from './lint-rule.ts';
import { LOOP_RULES } from './loops.ts';
import { settledRange } from './ranges.ts';

const MOST_BUGS = 10;

/** In BASIC, a function returns whatever was last stored in its own name. */
const assignedToOwnName: LintRule = ({ node }, { tree }, { name }) =>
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

const RULES = [
  ...CONDITION_RULES,
  settledRange,
  ...LOOP_RULES,
  ...CALL_RULES,
  ...EXPRESSION_RULES,
  ...FIELD_RULES,
  assignedToOwnName,
];

/** Each likely bug with the lines that it can upset: a loop's head upsets the whole loop. */
export function likelyBugsIn(
  parsed: Parsed,
  task: Task,
): { problem: Problem; from: number; to: number }[] {
  const { lineAt } = parsed;
  const bugs = [];
  for (const path of parsed.paths) {
    for (const rule of RULES) {
      const found = rule(path, parsed, task);
      if (!found) continue;
      const { at = path.node.start, ...message } = found;
      const problem = { ...message, line: lineAt(at) };
      bugs.push({ problem, from: lineAt(path.node.start), to: lineAt(path.node.end - 1) });
      break;
    }
    if (bugs.length >= MOST_BUGS) break;
  }
  return bugs.sort((a, b) => a.problem.line - b.problem.line);
}

/** Likely bugs in code that compiles, from the top down. Show one only if a check fails. */
export function findLikelyBugs(parsed: Parsed, task: Task): Problem[] {
  return likelyBugsIn(parsed, task).map(({ problem }) => problem);
}
