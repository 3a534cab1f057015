import type { Problem } from '../../../protocol/fault.ts';
import { ancestorsOf, isFunction, namesIn, type Path } from '../../compile/tree.ts';
import { code, tell } from '../message.ts';
import { closestTo } from '../spelling.ts';
import type { Site } from './site.ts';

/** The name that a function is declared with, or stored under. */
export function functionName({ node, parent }: Path): string | undefined {
  if (parent?.node.type === 'VariableDeclarator') return namesIn(parent.node.id)[0]?.name;
  return isFunction(node) ? node.id?.name : undefined;
}

export function ownerOf(path: Path): Path | undefined {
  return ancestorsOf(path).find(({ node }) => isFunction(node));
}

export function explainMissingFunction({ parsed, task }: Site): Problem {
  const wanted = code(task.name);
  const what: [string, string] = [
    `This exercise needs a function called ${wanted}, and there is no such function here.`,
    `这道题需要一个叫 ${wanted} 的函数，可是这里没有这个函数。`,
  ];
  const functions = parsed.paths.filter((path) => isFunction(path.node) && functionName(path));
  const nested = functions.find((path) => functionName(path) === task.name);
  if (nested) {
    const message = tell('nested-function', what, [
      'It is hidden inside other braces. Move it out to the top level.',
      '它被写在别的花括号里面了，把它移到最外层。',
    ]);
    return { ...message, line: parsed.lineAt(nested.node.start) };
  }
  const outer = functions.filter((path) => !ownerOf(path));
  const closest = closestTo(
    task.name,
    outer.map((path) => functionName(path) ?? ''),
  );
  const renamed =
    outer.find((path) => functionName(path) === closest) ??
    (outer.length === 1 ? outer[0] : undefined);
  if (renamed) {
    const name = code(functionName(renamed) ?? '');
    const message = tell('renamed-function', what, [
      `If ${name} is that function, change its name back to ${wanted}.`,
      `如果 ${name} 就是它，请把名字改回 ${wanted}。`,
    ]);
    return { ...message, line: parsed.lineAt(renamed.node.start) };
  }
  const heading = code(`function ${task.name}(…) { … }`);
  return tell('missing-function', what, [
    `Declare it like this: ${heading}. If you deleted it, Undo or Reset brings it back.`,
    `请这样声明：${heading}。如果是不小心删掉的，可以撤销或重置。`,
  ]);
}
