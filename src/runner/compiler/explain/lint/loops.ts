import type { AnyNode } from 'acorn';
import { isLoop, isTarget, namesIn, pathsUnder } from '../../compile/tree.ts';
import { code, tell } from '../message.ts';
import { textOf, type LintRule } from './lint-rule.ts';

function mentions(root: AnyNode, name: string, asTarget = false): boolean {
  return pathsUnder(root).some(
    (path) =>
      path.node.type === 'Identifier' && path.node.name === name && (!asTarget || isTarget(path)),
  );
}

/** The parts of a loop such as `for (let i = 0; i < 3; i++)`. */
function countingLoop(
  node: AnyNode,
): { counter: string; test: AnyNode; update: AnyNode; body: AnyNode } | undefined {
  if (node.type !== 'ForStatement' || node.init?.type !== 'VariableDeclaration') return undefined;
  const names = namesIn(node.init);
  const { test, update, body } = node;
  return names.length === 1 && test && update
    ? { counter: names[0].name, test, update, body }
    : undefined;
}

const wrongCounter: LintRule = ({ node }, parsed) => {
  const loop = countingLoop(node);
  if (!loop) return;
  const counter = code(loop.counter);
  if (!mentions(node, loop.counter, true)) {
    const update = code(textOf(loop.update, parsed));
    return tell(
      'wrong-counter',
      [
        `This loop counts with ${counter}, but ${update} does not change ${counter}.`,
        `这个循环用 ${counter} 计数，可是 ${update} 并没有改变 ${counter}。`,
      ],
      [
        `To count up, write ${code(`${loop.counter}++`)}.`,
        `要往上数，就写 ${code(`${loop.counter}++`)}。`,
      ],
    );
  }
  const { test } = loop;
  if (test.type !== 'BinaryExpression' || test.left.type !== 'Identifier') return;
  if (
    mentions(test, loop.counter) ||
    pathsUnder(test).some(
      (path) => path.node.type === 'Identifier' && mentions(node, path.node.name, true),
    )
  )
    return;
  const other = code(test.left.name);
  return tell(
    'wrong-counter',
    [
      `This loop counts with ${counter}, but its condition looks at ${other}.`,
      `这个循环用 ${counter} 计数，条件里看的却是 ${other}。`,
    ],
    ['Use the same variable in all three parts of the `for`.', '`for` 的三个部分要用同一个变量。'],
  );
};

const wrongWay: LintRule = ({ node }, parsed) => {
  const { counter, test, update } = countingLoop(node) ?? {};
  if (test?.type !== 'BinaryExpression' || update?.type !== 'UpdateExpression') return;
  if (textOf(test.left, parsed) !== counter || textOf(update.argument, parsed) !== counter) return;
  if (!test.operator.startsWith(update.operator === '++' ? '>' : '<')) return;
  const [step, condition] = [update, test].map((part) => code(textOf(part, parsed)));
  return tell(
    'counting-wrong-way',
    [
      `${step} counts away from the end that ${condition} is waiting for.`,
      `${step} 的方向反了：越数，离 ${condition} 定下的终点越远。`,
    ],
    [
      'Count up with `<` and `++`, or down with `>=` and `--`.',
      '往上数用 `<` 和 `++`，往下数用 `>=` 和 `--`。',
    ],
  );
};

const oneTooFar: LintRule = ({ node }, parsed) => {
  const { counter, test, body } = countingLoop(node) ?? {};
  if (!body || test?.type !== 'BinaryExpression' || test.operator !== '<=') return;
  const array = /^(.+)\.length$/.exec(textOf(test.right, parsed))?.[1];
  if (!array) return;
  const parts = pathsUnder(body)
    .filter((path) => path.node.type === 'MemberExpression')
    .map((path) => textOf(path.node, parsed));
  // A body that looks at the length may treat the last turn apart.
  if (!parts.includes(`${array}[${counter}]`) || parts.includes(`${array}.length`)) return;
  const last = code(`${array}.length - 1`);
  return tell(
    'one-too-far',
    [
      `This loop goes one step too far: the last index is ${last}.`,
      `这个循环多走了一步：最后一个下标是 ${last}。`,
    ],
    ['Change `<=` to `<`.', '把 `<=` 改成 `<`。'],
  );
};

function alwaysReturns(node: AnyNode | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return node.body.some(alwaysReturns);
  if (node?.type === 'IfStatement')
    return alwaysReturns(node.consequent) && alwaysReturns(node.alternate);
  return node?.type === 'ReturnStatement';
}

const returnsAtOnce: LintRule = ({ node }) => {
  if (!isLoop(node) || !alwaysReturns(node.body)) return;
  const inside = pathsUnder(node.body).map((path) => path.node);
  if (inside.some(({ type }) => type === 'ContinueStatement')) return;
  const message = tell(
    'return-in-loop',
    [
      '`return` ends the whole function, so this loop never has a second turn.',
      '`return` 会结束整个函数，所以这个循环只执行了一遍。',
    ],
    ["Move this `return` to after the loop's `}`.", '把这个 `return` 移到循环的 `}` 后面。'],
  );
  return { ...message, at: inside.filter(({ type }) => type === 'ReturnStatement').at(-1)?.start };
};

const forIn: LintRule = ({ node }, parsed) => {
  if (node.type !== 'ForInStatement') return;
  const key = namesIn(node.left)[0]?.name;
  // Going through the field names of an object is what it is for.
  const isObject = parsed.paths.some(
    ({ node: made }) =>
      made.type === 'VariableDeclarator' &&
      made.init?.type === 'ObjectExpression' &&
      textOf(made.id, parsed) === textOf(node.right, parsed),
  );
  const isMisused = pathsUnder(node.body).some(({ node: use, key: place }) => {
    return use.type === 'Identifier' && use.name === key && place !== 'property';
  });
  if (isObject || !isMisused) return;
  const list = code(textOf(node.right, parsed));
  return tell(
    'for-in',
    [
      `\`for … in\` gives the indexes or field names of ${list} as text, not its items.`,
      `\`for … in\` 取到的是 ${list} 的下标或属性名，而且是字符串，不是里面的元素。`,
    ],
    [
      'Use `of` for the items, or count with `for (let i = 0; …)`.',
      '想取元素就用 `of`；想要下标，就用 `for (let i = 0; …)`。',
    ],
  );
};

export const LOOP_RULES = [wrongCounter, wrongWay, oneTooFar, returnsAtOnce, forIn];
