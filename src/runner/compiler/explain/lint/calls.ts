import type { AnyNode } from 'acorn';
import { isVariable, visibleAt } from '../../compile/scopes.ts';
import {
  ancestorsOf,
  isFunction,
  isTarget,
  namesIn,
  pathsUnder,
  type Path,
} from '../../compile/tree.ts';
import type { Parsed } from '../../compile/parsed.ts';
import { code, tell } from '../message.ts';
import { functionName, ownerOf } from '../run/functions.ts';
import { isCondition, textOf, type LintRule } from './lint-rule.ts';

/** The name of the method that the node calls, such as 'sort'. */
function methodOf(node: AnyNode | undefined, parsed: Parsed): string | undefined {
  if (node?.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  return node.callee.computed ? undefined : textOf(node.callee.property, parsed);
}

/** Whether the node is `Math.random`, or the parameter that a lesson hands over in its place. */
function isRandom(path: Path, parsed: Parsed, functionToWrite: string): boolean {
  const name = textOf(path.node, parsed);
  if (name !== 'random') return name === 'Math.random';
  const main = ancestorsOf(path).find(
    (above) => isFunction(above.node) && functionName(above) === functionToWrite,
  )?.node;
  const id = visibleAt(path).get(name);
  return !!main && isFunction(main) && main.params.some((parameter) => parameter === id);
}

type FunctionsByName = Map<string, { id: AnyNode; takesValues: boolean }[]>;

const namedFunctions = new WeakMap<Parsed, FunctionsByName>();

/** The reader's functions, but for those whose name is ever given another value. */
function functionsIn(parsed: Parsed): FunctionsByName {
  let functions = namedFunctions.get(parsed);
  if (functions) return functions;
  namedFunctions.set(parsed, (functions = new Map()));
  const targets = parsed.paths.filter(isVariable).filter(isTarget);
  const changed = new Set(targets.map(({ node }) => node.name));
  for (const { node, parent } of parsed.paths) {
    if (!isFunction(node)) continue;
    const id = parent?.node.type === 'VariableDeclarator' ? parent.node.id : node.id;
    if (id?.type !== 'Identifier' || changed.has(id.name)) continue;
    const namesakes = functions.get(id.name) ?? [];
    functions.set(id.name, [...namesakes, { id, takesValues: node.params.length > 0 }]);
  }
  return functions;
}

/** How to call what the variable holds, if that is certain to be a function. */
function bracketsFor(path: Path, parsed: Parsed, given: string[]): string | undefined {
  if (!isVariable(path)) return undefined;
  const { name } = path.node;
  const functions = functionsIn(parsed).get(name);
  if (!functions && !given.includes(name)) return undefined;
  const id = visibleAt(path).get(name);
  // A given value that is not a function is named in capitals.
  if (!id) return given.includes(name) && /^[a-z]/.test(name) ? '(…)' : undefined;
  const held = functions?.find((each) => each.id === id);
  return held && (held.takesValues ? '(…)' : '()');
}

/** Whether the node stands where a function is of no use: in a sum, a comparison or a condition. */
function needsValue(path: Path, functionToWrite: string): boolean {
  const above = path.parent?.node;
  switch (above?.type) {
    case 'BinaryExpression':
      return !/^in/.test(above.operator);
    case 'UnaryExpression':
      return above.operator === '!';
    case 'ExpressionStatement':
      return true;
    case 'ReturnStatement': {
      const owner = ownerOf(path);
      return !!owner && functionName(owner) === functionToWrite;
    }
    default:
      return isCondition(path);
  }
}

const notCalled: LintRule = (path, parsed, task) => {
  const { node } = path;
  if (node.type !== 'Identifier' && node.type !== 'MemberExpression') return;
  if (!needsValue(path, task.name)) return;
  const name = textOf(node, parsed);
  const brackets = isRandom(path, parsed, task.name) ? '()' : bracketsFor(path, parsed, task.given);
  if (!brackets) return;
  const call = code(name + brackets);
  return tell(
    'not-called',
    [
      `${code(name)} is a function, and it is not being called here.`,
      `${code(name)} 是一个函数，这里却没有调用它。`,
    ],
    brackets === '()'
      ? [`Put round brackets after it: ${call}.`, `在它后面加上圆括号：${call}。`]
      : [
          `Put round brackets after it, with the values that it needs inside: ${call}.`,
          `在它后面加上圆括号，里面写上它需要的参数：${call}。`,
        ],
  );
};

const randomWithRange: LintRule = (path, parsed, task) => {
  const call = path.parent?.node;
  if (path.key !== 'callee' || call?.type !== 'CallExpression' || call.arguments.length === 0)
    return;
  if (!isRandom(path, parsed, task.name)) return;
  const name = textOf(path.node, parsed);
  return tell(
    'random-with-range',
    [
      `\`${name}\` ignores what is in its brackets. It always gives a number from 0 up to, but not including, 1.`,
      `\`${name}\` 不理会括号里写了什么，它给出的总是一个从 0 到 1（不含 1）的数。`,
    ],
    [
      `To pick one of \`n\` whole numbers, counting from 0, write \`Math.floor(${name}() * n)\`.`,
      `想在从 0 数起的 \`n\` 个整数里随机选一个，就写 \`Math.floor(${name}() * n)\`。`,
    ],
  );
};

const randomSort: LintRule = (path, parsed, task) => {
  const { node: comparer, key, parent } = path;
  if (key !== 'arguments' || !isFunction(comparer)) return;
  const method = methodOf(parent?.node, parsed);
  if (method !== 'sort' && method !== 'toSorted') return;
  const inside = pathsUnder(comparer.body, path);
  if (!inside.some((each) => each.key === 'callee' && isRandom(each, parsed, task.name))) return;
  // One that looks at the items may be giving each a lasting random key, which is fair.
  const items = comparer.params.flatMap(namesIn).map(({ name }) => name);
  if (inside.filter(isVariable).some(({ node }) => items.includes(node.name))) return;
  return tell(
    'random-sort',
    [
      `Giving \`${method}\` random answers is not a fair shuffle: some orders come up more often than others.`,
      `让 \`${method}\` 按随机的结果排序，洗得并不公平：有的顺序会比别的更常出现。`,
    ],
    [
      'Go through the places one by one, and give each a random pick from the items that are left.',
      '改成一个位置一个位置地处理，每次从剩下的元素里随机选一个放进去。',
    ],
  );
};

const returnInForEach: LintRule = (path, parsed) => {
  const { node } = path;
  if (node.type !== 'ReturnStatement' || !node.argument) return;
  // These are written for what they do, and their values are not missed.
  const { argument } = node;
  if (/^(Assignment|Update)/.test(argument.type) || methodOf(argument, parsed) === 'push') return;
  const callback = ownerOf(path);
  if (callback?.key !== 'arguments' || methodOf(callback.parent?.node, parsed) !== 'forEach')
    return;
  return tell(
    'return-in-for-each',
    [
      'This `return` ends only the inner function. `forEach` throws its value away, and carries on.',
      '这个 `return` 只结束内层的函数。`forEach` 会丢掉它返回的值，接着往下执行。',
    ],
    [
      'Use a `for` loop in place of `forEach`. There, `return` ends the function that the loop is in.',
      '把 `forEach` 换成 `for` 循环。在循环里，`return` 才会结束循环所在的函数。',
    ],
  );
};

export const CALL_RULES = [notCalled, randomWithRange, randomSort, returnInForEach];
