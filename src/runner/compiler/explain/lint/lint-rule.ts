import type { AnyNode } from 'acorn';
import type { Task } from '../../../protocol/program.ts';
import type { Parsed } from '../../compile/parsed.ts';
import type { Path } from '../../compile/tree.ts';
import type { Message } from '../message.ts';

/** Looks at one node for legal code that is almost never what a beginner meant. */
export type LintRule = (
  path: Path,
  parsed: Parsed,
  task: Task,
) => (Message & { at?: number }) | false | undefined;

export function textOf(node: AnyNode, { text }: Parsed): string {
  return text.slice(node.start, node.end);
}

/** Whether only the truth of the node is used. */
export function isCondition({ parent, key }: Path): boolean {
  if (parent?.node.type === 'LogicalExpression') return isCondition(parent);
  return key === 'test' && parent?.node.type !== 'SwitchCase';
}
