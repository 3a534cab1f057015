import { COLOUR_NAMES } from '#kit/colours.ts';
import type { Fault, Problem } from '../../../protocol/fault.ts';
import type { ProgramFault } from '../../../protocol/round.ts';
import { linesOf } from '../../compile/lines.ts';
import { parse } from '../../compile/parse.ts';
import { PROGRAM_TASK } from '../../program/compile-program.ts';
import { explainFault } from '../explain-fault.ts';
import { findLikelyBugs } from '../lint/likely-bugs.ts';
import { code, type Pair } from '../message.ts';
import { closestTo } from '../spelling.ts';
import { keyAdvice } from './key-advice.ts';
import { kitWayFor } from './kit-way.ts';
import { LIMIT_MESSAGES } from './limits.ts';
import { unquotedIn } from './unquoted.ts';

type BadCall = Extract<Fault, { kind: 'bad-call' }>;

/** The kinds that say a name is not there. The others have found it somewhere in the code. */
const NOT_THERE = /^(page-name|unknown-name|misspelt-name|wrong-case|undeclared|habit-name)$/;
const MISSING_NAME = /^(\S+) is not defined|find variable: (\S+)/;

const NO_VALUE: Pair = [
  '`undefined` means “no value”. Look for a field that the object lacks, an index past the end, or a variable or parameter that was given nothing.',
  '`undefined` 的意思是“没有值”。看看是不是对象里没有这个属性、下标越界了，或者变量、参数还没有得到值。',
];

function colourAdvice(written: string): Pair {
  const joined = written.replace(/[\s_-]/g, '').toLowerCase();
  const meant = COLOUR_NAMES.includes(joined) ? joined : closestTo(joined, COLOUR_NAMES);
  const colour = meant && code(`'${meant}'`);
  if (colour) return [`Did you mean ${colour}?`, `你想写的是不是 ${colour}？`];
  return [
    "Write a name such as `'tomato'`, or `'#ff6347'`, `'rgb(255, 99, 71)'` or `'hsl(9, 100%, 64%)'`.",
    "颜色可以写英文名字，如 `'tomato'`，也可以写 `'#ff6347'`、`'rgb(255, 99, 71)'` 或 `'hsl(9, 100%, 64%)'`。",
  ];
}

function notANumberAdvice({ clues = [], line }: BadCall): Pair {
  const first = clues.find(({ kind }) => kind === 'not-a-number')?.line;
  const [en, zh] =
    first && first !== line
      ? [
          ` In this frame it first turned up on line ${first}.`,
          `这一帧里它最早出现在第 ${first} 行。`,
        ]
      : ['', ''];
  return [
    `\`NaN\` means “not a number”.${en} It often comes of a sum with a variable that has no value yet.`,
    `\`NaN\` 的意思是“不是一个数”。${zh}拿还没有值的变量去计算，常常会得到它。`,
  ];
}

/** Better advice than the order of the values, where the value itself shows what is wrong. */
function adviceFor(call: BadCall): Pair | undefined {
  const parameter = call.parameters[call.index];
  const written = /^'([^]*)'$/.exec(call.got)?.[1];
  if (call.got === 'NaN') return notANumberAdvice(call);
  if (call.got === 'undefined' && parameter !== 'action') return NO_VALUE;
  if (parameter === 'key') return keyAdvice(written ?? call.got);
  if (parameter === 'colour' && written !== undefined) return colourAdvice(written);
  if (parameter !== 'action') return undefined;
  return [
    `Give it a function’s name with no brackets after it, as in \`${call.name}(jump, 1000)\`.`,
    `要给它函数的名字，后面不加圆括号，例如 \`${call.name}(jump, 1000)\`。`,
  ];
}

/** A loop that never counts on fills the stage before it is seen to be endless. */
function stuckCounter(source: string, line = 0): Problem | undefined {
  const near = (bug: Problem): boolean => Math.abs((bug.line ?? Infinity) - line) <= 2;
  return findLikelyBugs(parse(source), PROGRAM_TASK).find(
    (bug) => bug.kind === 'wrong-counter' && near(bug),
  );
}

/** Says in plain words what stopped a frame of the program in `source`. */
export function explainProgramFault(fault: ProgramFault, source: string): Problem {
  if (fault.kind === 'limit') {
    const cause = fault.limit === 'shapes' ? stuckCounter(source, fault.line) : undefined;
    return cause ?? { ...LIMIT_MESSAGES[fault.limit], line: fault.line };
  }
  const problem = explainFault(fault, source, PROGRAM_TASK);
  if (fault.kind === 'throw' && NOT_THERE.test(problem.kind)) {
    const [, found, foundInSafari = ''] = MISSING_NAME.exec(fault.message) ?? [];
    const name = found ?? foundInSafari;
    const line = linesOf(source)[(problem.line ?? 0) - 1] ?? '';
    const unquoted = problem.kind === 'undeclared' ? undefined : unquotedIn(line, name);
    return { ...problem, ...(kitWayFor(name) ?? unquoted) };
  }
  const advice = fault.kind === 'bad-call' && problem.kind === 'wrong-argument' && adviceFor(fault);
  return advice ? { ...problem, advice: { en: advice[0], zh: advice[1] } } : problem;
}
