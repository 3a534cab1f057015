import type { Fault, Problem } from '../../protocol/fault.ts';
import type { Task } from '../../protocol/program.ts';
import { linesOf } from '../compile/lines.ts';
import { parse, tryParse } from '../compile/parse.ts';
import { likelyBugsIn } from './lint/likely-bugs.ts';
import { code, tell } from './message.ts';
import { explainBadCall } from './run/bad-call.ts';
import { explainEndlessLoop, explainEndlessRecursion } from './run/endless.ts';
import { explainMissingFunction } from './run/functions.ts';
import { explainMalformed } from './run/result.ts';
import { pathsAt, type Site } from './run/site.ts';
import { explainThrown } from './run/thrown.ts';

const STUCK = tell(
  'stuck',
  ['The code took too long, and was stopped.', '代码运行得太久，已经被强行停止了。'],
  [
    'Look for something huge, such as an array of millions of items.',
    '看看是不是用到了特别大的数据，比如有几百万个元素的数组。',
  ],
);

const NO_ANSWER = tell(
  'no-answer',
  ['The code stopped without giving an answer.', '代码还没给出结果就中断了。'],
  [
    'The browser does not say why. Running out of memory can do this, so look for something huge, such as an array that keeps growing.',
    '浏览器没有说明原因。内存用光时就会这样，看看有没有特别大的数据，比如一个不停变长的数组。',
  ],
);

const THROWN = tell(
  'thrown',
  ['The code stopped on this line with an error.', '代码执行到这一行时出错了。'],
  [
    'Read the original message, then step through the code to see the values on this line.',
    '先看看原始的报错信息，再用“单步查看”看看这一行的各个值。',
  ],
);

/** These explanations name their cause exactly, so a likely bug nearby would be a distraction. */
const CERTAIN =
  /^(misspelt-name|wrong-case|unknown-name|undeclared|habit-name|page-name|changed-const|parameter-outside|too-many-values|endless-recursion|stuck|no-answer|changed-(built-in|given)|too-(few|many)-arguments|(missing|renamed|nested)-function)$/;

function explain(fault: Fault, site: Site): Problem {
  switch (fault.kind) {
    case 'throw': {
      const isBuiltIn = /^(Type|Reference|Range|Internal)Error$/.test(fault.name);
      return (isBuiltIn && explainThrown(fault.message, site)) || { ...THROWN, line: site.line };
    }
    case 'endless-loop':
      return explainEndlessLoop(fault.limit, site);
    case 'endless-recursion':
      return explainEndlessRecursion(fault.limit, site);
    case 'bad-call':
      return explainBadCall(fault, site);
    case 'missing-function':
      return explainMissingFunction(site);
    case 'malformed':
      return explainMalformed(fault, site);
    case 'unplayable': {
      const name = code(site.task.name);
      const message = tell(
        'unplayable',
        [
          `The game could not go on with what ${name} returned.`,
          `拿到 ${name} 返回的结果后，游戏没法继续了。`,
        ],
        [
          'Check that its numbers are in range, and that its arrays are the right size.',
          '检查结果里的数是否超出范围，数组的大小对不对。',
        ],
      );
      return { ...message, line: site.line };
    }
    case 'stuck':
      return STUCK;
    case 'no-answer':
      return NO_ANSWER;
  }
}

/** These make a bad value that may cause no trouble until many lines later. */
const FAR_REACHING =
  /^(habit-result|no-effect|misspelt-name|wrong-case|return-in-loop|for-in|run-on-line|comma-in-index|not-called|stray-semicolon|assignment-in-condition|random-with-range|condition-as-case|two-values-in-case|return-in-for-each|fields-without-braces)$/;

/** These can spoil a result, but are no reason for an error. */
const NEVER_THROWS = /^(no-effect|return-in-for-each|random-sort)$/;

/** The likely bug that is the cause of `symptom`, or else the symptom itself. */
function causeOf(symptom: Problem, fault: Fault, site: Site): Problem {
  const bugs = likelyBugsIn(site.parsed, site.task);
  const { line = 0 } = symptom;
  if (symptom.kind === 'out-of-scope') {
    // After `for (let i …);` the braces that follow are outside the loop.
    const early = bugs.find(({ problem, to }) => problem.kind === 'stray-semicolon' && to <= line);
    return early?.problem ?? symptom;
  }
  // The name of a field without its braces is read as a variable, and as an argument of its own.
  const loose = bugs.find(({ problem }) => problem.kind === 'fields-without-braces');
  if (loose?.problem.line === line) return loose.problem;
  if (CERTAIN.test(symptom.kind)) return symptom;
  if (symptom.kind === 'endless-loop') {
    // The loop was still stopped, and the likely bug is the thing to try.
    const cause = bugs.find(({ problem }) => problem.line === line)?.problem;
    if (!cause) return symptom;
    const { what, advice } = cause;
    return { ...symptom, advice: { en: `${what.en} ${advice.en}`, zh: what.zh + advice.zh } };
  }
  const causes = bugs.filter(
    ({ problem }) => fault.kind !== 'throw' || !NEVER_THROWS.test(problem.kind),
  );
  const cause =
    causes.find(({ from, to }) => from <= line && line <= to) ??
    causes.find(({ problem }) => FAR_REACHING.test(problem.kind));
  if (cause?.problem.kind === 'one-too-far' && symptom.kind === 'past-end') {
    const end = cause.problem.line;
    const advice = {
      en: `The loop on line ${end} goes one step too far. Change its \`<=\` to \`<\`.`,
      zh: `第 ${end} 行的循环多走了一步，把 \`<=\` 改成 \`<\`。`,
    };
    return { ...symptom, advice };
  }
  return cause?.problem ?? symptom;
}

function originalOf(fault: Fault): string | undefined {
  if (!('message' in fault)) return undefined;
  // Browsers quote the code that ran, which has the guard's variables in it.
  const message = fault.message.replace(/\$\d+_\w*/g, '…');
  return 'name' in fault && fault.name ? `${fault.name}: ${message}` : message;
}

/** Says in plain words why a call of the code in `source` gave no usable result. */
export function explainFault(fault: Fault, source: string, task: Task): Problem {
  const parsed = tryParse(source) ?? parse('');
  const line = fault.line && fault.line <= linesOf(source).length ? fault.line : undefined;
  const site = { parsed, task, line, paths: pathsAt(parsed, line), clues: fault.clues ?? [] };
  const problem = explain(fault, site);
  return { ...causeOf(problem, fault, site), original: originalOf(fault) };
}
