import type { Problem } from '../../../protocol/fault.ts';
import { visibleAt } from '../../compile/scopes.ts';
import type { Path } from '../../compile/tree.ts';
import { textOf } from '../lint/lint-rule.ts';
import { code, tell, type Message } from '../message.ts';
import { didYouMean, foreignWord, MEMBER_NAMES } from '../names.ts';
import { closestTo } from '../spelling.ts';
import type { Site } from './site.ts';

const PYTHON_METHODS = new Map(
  Object.entries({
    append: 'push',
    copy: 'slice',
    index: 'indexOf',
    insert: 'splice(index, 0, item)',
    lower: 'toLowerCase',
    upper: 'toUpperCase',
    strip: 'trim',
  }),
);

function explainMethod(name: string, owner: string): Message {
  if (name === 'length' || name === 'size') {
    const mended = code(`${owner}.length`);
    return tell(
      'length-called',
      ['The length of an array is a number, not a function.', '数组的长度是一个数，不是函数。'],
      [`Write ${mended}, with no brackets after it.`, `写成 ${mended}，后面不加括号。`],
    );
  }
  const ours = PYTHON_METHODS.get(name);
  if (ours) return foreignWord('habit-name', name, 'Python', ours);
  const meant = MEMBER_NAMES.includes(name) ? undefined : closestTo(name, MEMBER_NAMES);
  if (meant) return didYouMean(name, meant);
  return tell(
    'no-such-method',
    [
      `${code(owner)} has no function called ${code(name)}.`,
      `${code(owner)} 没有叫 ${code(name)} 的函数。`,
    ],
    [
      `Use \`console.log\` to see whether ${code(owner)} is what you think it is.`,
      `用 \`console.log\` 看看 ${code(owner)} 是不是你以为的那种类型。`,
    ],
  );
}

function explainCallee({ node, parent }: Path, { parsed }: Site): Message {
  if (node.type === 'MemberExpression' && !node.computed) {
    return explainMethod(textOf(node.property, parsed), textOf(node.object, parsed));
  }
  const name = textOf(node, parsed);
  const inside = parent && 'arguments' in parent.node ? parent.node.arguments : [];
  const indexed = code(name + inside.map((index) => `[${textOf(index, parsed)}]`).join(''));
  const couldBeArray = /^(Identifier|MemberExpression)$/.test(node.type) && inside.length > 0;
  return tell(
    'not-a-function',
    [
      `Round brackets after ${code(name)} call it, but it is not a function.`,
      `${code(name)} 后面跟圆括号表示调用它，可它不是函数。`,
    ],
    couldBeArray
      ? [
          `For an item of an array, use square brackets: ${indexed}. To multiply, write \`*\`.`,
          `取数组的元素要用方括号：${indexed}。乘法要写 \`*\`。`,
        ]
      : [
          'Take the brackets out, or write `*` to multiply.',
          '去掉这对括号；如果想做乘法，要写 `*`。',
        ],
  );
}

/** `written` is the browser's account of what was called, which may name the guard's variables. */
export function explainNotAFunction(written: string, site: Site): Problem | undefined {
  const { parsed } = site;
  const lastName = /[\w$]+$/.exec(written)?.[0];
  const callees = site.paths.filter(({ key }) => key === 'callee');
  const callee =
    callees.find(({ node }) => /[\w$]+$/.exec(textOf(node, parsed))?.[0] === lastName) ??
    callees.find(
      ({ node }) =>
        node.type !== 'Identifier' && (node.type !== 'MemberExpression' || node.computed),
    ) ??
    callees.find((path) => visibleAt(path).has(textOf(path.node, parsed)));
  return callee && { ...explainCallee(callee, site), line: parsed.lineAt(callee.node.end - 1) };
}
