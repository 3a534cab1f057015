import type { Problem } from '../../../protocol/fault.ts';
import type { Parsed } from '../../compile/parsed.ts';
import { isVariable, visibleAt } from '../../compile/scopes.ts';
import { isTarget, namesIn, type Path } from '../../compile/tree.ts';
import { code, tell } from '../message.ts';
import { ownerOf } from './functions.ts';

const CHANGES_ITS_OWNER = /^(push|pop|shift|unshift|splice|fill|sort|reverse|add|set|delete)$/;

/** Whether this use changes the variable, or something inside it. */
function isChange(path: Path): boolean {
  let whole = path;
  while (whole.key === 'object' && whole.parent) whole = whole.parent;
  const { node, key } = whole;
  if (key !== 'callee' || node.type !== 'MemberExpression') return isTarget(whole);
  return node.property.type === 'Identifier' && CHANGES_ITS_OWNER.test(node.property.name);
}

/** For a check that is known to go another way when no call has come before it. */
export function explainCarriedOver(parsed: Parsed): Problem {
  const outer = parsed.tree.body.flatMap(namesIn);
  const changed = parsed.paths
    .filter(isVariable)
    .filter((path) => isChange(path) && ownerOf(path))
    .map((path) => visibleAt(path).get(path.node.name));
  const kept = outer.filter((id) => changed.includes(id));
  const what: [string, string] = [
    'This check gets another result when it is run by itself: something is left over from earlier calls.',
    '单独做这项检查时，结果不一样：前面的调用留下了数据。',
  ];
  if (kept.length !== 1) {
    return tell('carried-over', what, [
      'Variables outside the function are made only once. Move those that should start afresh inside it.',
      '函数外面的变量只会建一次。每次都该从头开始的变量，要移到函数里面。',
    ]);
  }
  const name = code(kept[0].name);
  const message = tell('carried-over', what, [
    `${name} is made only once, outside the function, and is changed inside it. To start afresh each time, make it inside.`,
    `${name} 写在函数外面，只会建一次，函数里却在改它。想每次都从头开始，就把它的声明移到函数里面。`,
  ]);
  return { ...message, line: parsed.lineAt(kept[0].start) };
}
