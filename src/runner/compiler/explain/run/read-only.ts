import type { AnyNode } from 'acorn';
import type { Problem } from '../../../protocol/fault.ts';
import { isVariable, visibleAt } from '../../compile/scopes.ts';
import { isTarget, type Path } from '../../compile/tree.ts';
import { textOf } from '../lint/lint-rule.ts';
import { code, tell, type Message } from '../message.ts';
import type { Site } from './site.ts';

const CHANGES_ITS_OWNER = /\.(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
const CHANGES_ITS_ARGUMENT = /^Object\.(definePropert(y|ies)|assign|setPrototypeOf)$/;
const PROTOTYPE = /\bprototype\b|__proto__|getPrototypeOf/;
const MOST_ALIASES = 5;

/** What the node changes, if it changes anything. */
function changedBy(path: Path, { parsed }: Site): AnyNode | undefined {
  const { node } = path;
  if (node.type === 'UnaryExpression' && node.operator === 'delete') return node.argument;
  if (node.type !== 'CallExpression') return isTarget(path) ? node : undefined;
  const callee = textOf(node.callee, parsed);
  if (CHANGES_ITS_ARGUMENT.test(callee)) return node.arguments[0];
  return CHANGES_ITS_OWNER.test(callee) ? node.callee : undefined;
}

/** The name from outside the reader's code that `node` is a part of, even under another name. */
function outsideName(node: AnyNode, at: Path, site: Site, aliases = 0): string | undefined {
  if (node.type === 'MemberExpression') return outsideName(node.object, at, site, aliases);
  if (node.type !== 'Identifier' || aliases > MOST_ALIASES) return undefined;
  const id = visibleAt(at).get(node.name);
  if (!id) return node.name;
  const made = site.parsed.paths.find((path) => path.node === id)?.parent;
  const value = made?.node.type === 'VariableDeclarator' && made.node.init;
  return value ? outsideName(value, made, site, aliases + 1) : undefined;
}

const CHANGED_BUILT_IN = tell(
  'changed-built-in',
  [
    'This line tries to change one of the built-in tools, and they cannot be changed here.',
    '这一行想修改语言自带的工具，可是在这里它们是不能改的。',
  ],
  [
    'Write a function of your own, with a name of its own, and call that.',
    '请自己写一个函数，另起一个名字，再调用它。',
  ],
);

function changedGiven(name: string): Message {
  return tell(
    'changed-given',
    [
      `This line tries to change ${code(name)}, which the lesson gives you only to use.`,
      `这一行想修改 ${code(name)}，可它是本课提供的，只能用，不能改。`,
    ],
    [
      'Make a copy of your own, and change that. `[...list]` copies an array; `=` alone does not.',
      '先复制一份，再修改复制出来的那份。`[...list]` 可以复制数组，只写 `=` 是不会复制的。',
    ],
  );
}

/** For a write to a built-in, or to something that the lesson gives. Both are frozen. */
export function explainFrozen(_name: string, site: Site): Problem | undefined {
  const { parsed, task } = site;
  for (const path of site.paths) {
    const changed = changedBy(path, site);
    if (!changed) continue;
    const name = outsideName(changed, path, site);
    if (!name && !PROTOTYPE.test(textOf(changed, parsed))) continue;
    const message = name && task.given.includes(name) ? changedGiven(name) : CHANGED_BUILT_IN;
    return { ...message, line: parsed.lineAt(changed.start) };
  }
  return undefined;
}

export function explainReadOnly(_name: string, { line }: Site): Problem {
  const message = tell(
    'read-only',
    ['This line tries to change something that cannot be changed.', '这一行想修改的值是不能改的。'],
    [
      'Strings, built-in tools and values that the lesson gives are like that. Make a copy of your own, and change that.',
      '字符串、语言自带的工具和本课提供的值都不能改。先复制一份，再修改复制出来的那份。',
    ],
  );
  return { ...message, line };
}

export function explainInsideSingleValue(_name: string, site: Site): Problem | undefined {
  const { paths, parsed, line } = site;
  const owners = paths
    .filter(isTarget)
    .flatMap(({ node }) => (node.type === 'MemberExpression' ? [textOf(node.object, parsed)] : []));
  if (owners.length === 0) return undefined;
  const names = [...new Set(owners)].map(code);
  const hasIndex = paths.some(({ node }) => node.type === 'MemberExpression' && node.computed);
  const message = tell(
    'not-an-array',
    [
      `${names.join(' or ')} is a single value, so nothing can be stored inside it.`,
      `${names.join(' 或 ')} 只是一个值，不能给它添加元素或属性。`,
    ],
    hasIndex
      ? [
          'Count the `[ ]`: a list takes one index, and a grid, which is a list of rows, takes two.',
          '数一数 `[ ]`：一维数组用一个下标；网格是由一行行数组组成的，才用两个。',
        ]
      : [
          'Only an object has fields. Find where this value was made: an object is written like `{ x: 1, y: 2 }`.',
          '只有对象才有属性。找一找这个值是在哪里产生的：对象要写成 `{ x: 1, y: 2 }` 这样。',
        ],
  );
  return { ...message, line };
}

/** Some browsers have one wording for a single value and a frozen one. */
export function explainEitherWrite(name: string, site: Site): Problem | undefined {
  const { parsed, task } = site;
  const mayBeFrozen =
    parsed.text.includes('freeze') ||
    parsed.paths.some(
      (path) => isVariable(path) && path.key !== 'callee' && task.given.includes(path.node.name),
    );
  return mayBeFrozen ? undefined : explainInsideSingleValue(name, site);
}
