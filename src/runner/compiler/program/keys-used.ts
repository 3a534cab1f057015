import { KEYS } from '#kit/names.ts';
import type { Parsed } from '../compile/parsed.ts';
import { ancestorsOf, isFunction, namesIn, type Path } from '../compile/tree.ts';

/** A key's name of one character could be any text, so it counts only beside a word like this. */
const KEY_WORD = /key/i;

/** The text that a node spells out, as a string or as the name of a field. */
export function spelledText({ node, key, parent }: Path): string | undefined {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  const isField = key === 'key' && parent?.node.type === 'Property' && !parent.node.computed;
  return isField && node.type === 'Identifier' ? node.name : undefined;
}

/** The name that `onKey` gives its key, if the node is inside that function. */
export function keyParameterAt(path: Path): string | undefined {
  for (const { node, parent } of ancestorsOf(path)) {
    if (!isFunction(node)) continue;
    const id = parent?.node.type === 'VariableDeclarator' ? parent.node.id : node.id;
    if (namesIn(id)[0]?.name === 'onKey') return namesIn(node.params[0])[0]?.name;
  }
  return undefined;
}

/** The text of what a string is compared with, looked for in, or stored under. */
export function partnerOf({ node, parent, key }: Path, { text }: Parsed): string {
  const above = parent?.node;
  const textOf = ({ start, end }: { start: number; end: number }): string => text.slice(start, end);
  if (above?.type === 'BinaryExpression' && /^[=!]==?$/.test(above.operator)) {
    return textOf(above.left === node ? above.right : above.left);
  }
  const outer = parent?.parent?.node;
  if (key === 'test' && outer?.type === 'SwitchStatement') return textOf(outer.discriminant);
  if (above?.type === 'CallExpression') return textOf(above.callee);
  const isTable = above?.type === 'ArrayExpression' || above?.type === 'Property';
  const holder = parent && isTable && ancestorsOf(parent).find((each) => 'id' in each.node)?.node;
  return holder && holder.type === 'VariableDeclarator' ? textOf(holder.id) : '';
}

/** The keys that the code names. `keyDown` reports any others as the game runs. */
export function keysUsedIn(parsed: Parsed): string[] {
  const keys = parsed.paths.flatMap((path) => {
    const text = spelledText(path);
    if (text === undefined || !KEYS.includes(text)) return [];
    if (text.length > 1) return text.startsWith('Arrow') || path.key !== 'key' ? [text] : [];
    const partner = partnerOf(path, parsed);
    return KEY_WORD.test(partner) || partner === keyParameterAt(path) ? [text] : [];
  });
  const hearsAnyKey = parsed.tree.body.flatMap(namesIn).some(({ name }) => name === 'onKey');
  return keys.length === 0 && hearsAnyKey ? [' '] : [...new Set(keys)];
}
