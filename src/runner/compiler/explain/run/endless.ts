import { STEP_LIMIT } from '#common/limits.ts';
import type { Problem } from '../../../protocol/fault.ts';
import { isVariable } from '../../compile/scopes.ts';
import {
  ancestorsOf,
  isFunction,
  isLoop,
  isTarget,
  pathsUnder,
  type Loop,
} from '../../compile/tree.ts';
import { textOf } from '../lint/lint-rule.ts';
import { code, tell, type Pair } from '../message.ts';
import { functionName } from './functions.ts';
import type { Site } from './site.ts';

function adviceFor(loop: Loop | undefined, { parsed }: Site): Pair {
  if (!loop || !('test' in loop)) {
    return [
      'Check that the loop does not add to the array that it is going through.',
      '看看循环是不是一边遍历数组，一边往里面加东西。',
    ];
  }
  if (!loop.test || loop.test.type === 'Literal') {
    return [
      'Its condition is always true, so it needs a `break` or a `return` that it really reaches.',
      '它的条件永远成立，所以里面必须有一个真能执行到的 `break` 或 `return`。',
    ];
  }
  const condition = code(textOf(loop.test, parsed));
  const inTest = pathsUnder(loop.test);
  const watched = inTest.filter(isVariable).map(({ node }) => node.name);
  const isChanged = pathsUnder(loop)
    .filter(isVariable)
    .some((path) => isTarget(path) && watched.includes(path.node.name));
  if (
    watched.length &&
    !isChanged &&
    !inTest.some(({ key }) => key === 'callee' || key === 'object')
  ) {
    const name = code(watched[0]);
    return [
      `Nothing in the loop changes ${name}, so ${condition} stays true. Change ${name} on every turn.`,
      `循环里没有任何地方改变 ${name}，所以 ${condition} 一直成立。每一轮都要改变 ${name}。`,
    ];
  }
  return [
    `${condition} never becomes false. Check that every turn brings the end nearer.`,
    `${condition} 一直成立。检查一下，是不是每一轮都离结束更近一步。`,
  ];
}

export function explainEndlessLoop(site: Site): Problem {
  const loop = site.paths
    .map(({ node }) => node)
    .filter(isLoop)
    .at(-1);
  const what: Pair = [
    `This loop does not end, so it was stopped. One call may take up to ${STEP_LIMIT / 1e6} million steps.`,
    `这个循环停不下来，已经被强行停止了。每次调用最多只能执行 ${STEP_LIMIT / 1e4} 万步。`,
  ];
  return { ...tell('endless-loop', what, adviceFor(loop, site)), line: site.line };
}

/** The stack may give out on any line, even in a helper, so the call is found in the source. */
export function explainEndlessRecursion({ parsed, line }: Site): Problem {
  const selfCalls = parsed.paths.filter(isVariable).flatMap((path) => {
    if (path.key !== 'callee') return [];
    const owner = ancestorsOf(path).find(
      (above) => isFunction(above.node) && functionName(above) === path.node.name,
    );
    return owner ? [{ call: path.node, owner: owner.node }] : [];
  });
  const { lineAt } = parsed;
  const { call } =
    selfCalls.find(
      ({ owner }) => line && lineAt(owner.start) <= line && line <= lineAt(owner.end),
    ) ??
    selfCalls.at(0) ??
    {};
  const message = tell(
    'endless-recursion',
    call
      ? [
          `${code(call.name)} keeps calling itself, and never stops.`,
          `${code(call.name)} 不停地调用自己，停不下来。`,
        ]
      : ['Functions keep being called here, and never stop.', '这里的函数被不停地调用，停不下来。'],
    [
      'Take that call out, or add an `if` that returns an answer without calling again.',
      '去掉这个调用；或者加一个 `if`，在某种情况下直接返回结果，不再调用。',
    ],
  );
  return { ...message, line: call ? lineAt(call.start) : line };
}
