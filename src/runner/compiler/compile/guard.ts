import type { AnyNode, Function as FunctionNode } from 'acorn';
import type { Parsed } from './parsed.ts';
import { ancestorsOf, isFunction, isLoop, isStatement, isTarget } from './tree.ts';
import type { Loop, NodeOf, Path } from './tree.ts';

/** Adds to the code at one node. It is called for children first, so later additions enclose. */
export type Pass = (path: Path) => void;

const ARITHMETIC = /^([-+*/%]|\*\*)=?$/;
const LONGEST_ARRAY_NAME = 60;

/** Whether brackets round this link would stop an earlier `?.` from skipping the rest. */
function followsOptional(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || followsOptional(node.object);
  return node.type === 'CallExpression' && (node.optional || followsOptional(node.callee));
}

/** Whether the node is `a[i]`, in a place where both parts can be watched. */
export function isIndexing(node: AnyNode): node is NodeOf<'MemberExpression'> {
  if (node.type !== 'MemberExpression' || !node.computed || node.object.type === 'Super') {
    return false;
  }
  return !followsOptional(node.object);
}

function isArithmetic(node: AnyNode): boolean {
  if (node.type === 'UpdateExpression') return true;
  const hasOperator = node.type === 'BinaryExpression' || node.type === 'AssignmentExpression';
  return hasOperator && ARITHMETIC.test(node.operator);
}

/**
 * Makes the code count its steps, keep its line and report clues to the Meter called `meter`.
 * Checks are written in line, with local variables, so that the usual case makes no call.
 */
export function guardPass(parsed: Parsed, meter: string): Pass {
  const { output, text, lineAt } = parsed;
  const step = `if(--${meter}.left<0)${meter}.glance();`;
  const value = `${meter}v`;
  const index = `${meter}i`;
  const arraysOf = new Map<AnyNode, Set<string>>();

  const setLine = (position: number): string => `${meter}.line=${lineAt(position)}`;
  const locals = (owner: AnyNode): string =>
    `var ${[value, index, ...(arraysOf.get(owner) ?? [])].join()};`;

  /** The way up from `path` to the body of its function, or to the top of the program. */
  function wayUp(path: Path): Path[] {
    const way = [path, ...ancestorsOf(path)];
    const body = way.findIndex(
      ({ key, parent }) => key === 'body' && parent && isFunction(parent.node),
    );
    return body < 0 ? way : way.slice(0, body + 2);
  }

  function guardFunction(node: AnyNode & FunctionNode): void {
    const { body } = node;
    const opening = locals(node) + step;
    if (body.type === 'BlockStatement') {
      output.close(body.start + 1, opening);
      output.open(body.end - 1, `;${setLine(body.end - 1)}`);
    } else {
      const afterArrow = text.lastIndexOf('=>', body.start - 1) + 2;
      output.close(afterArrow, `{${opening}${setLine(body.start)};return(`);
      output.close(node.end, ')}');
    }
  }

  function guardLoop(node: Loop, path: Path): void {
    output.wrap(node.body, `{${step}`, `;${setLine(node.start)}}`);
    for (const part of ['test' in node && node.test, 'update' in node && node.update]) {
      if (part) output.wrap(part, `(${setLine(part.start)},`, ')');
    }
    let whole = path;
    while (whole.parent?.node.type === 'LabeledStatement') whole = whole.parent;
    const leave = `${meter}.leaveLoop(${meter}s,${lineAt(node.start)})`;
    const before = `{const ${meter}s=${meter}.steps;try{`;
    output.wrap(whole.node, before, `}catch(error){${leave};throw error}}`);
  }

  function guardTry({ block, handler, finalizer }: NodeOf<'TryStatement'>): void {
    const rethrow = `${meter}.rethrowStop();`;
    output.wrap(block, '{try', `catch(error){throw ${meter}.caught=error}}`);
    if (handler) output.wrap(handler.body, `{${rethrow}`, '}');
    // Tidying up must not move the line of an error or a `return` that is on its way out.
    const keepLine = `const ${meter}l=${meter}.line;`;
    if (finalizer) output.wrap(finalizer, `{${rethrow}${keepLine}`, `${meter}.line=${meter}l}`);
  }

  function watchIndex(node: NodeOf<'MemberExpression'>, path: Path): void {
    const way = wayUp(path);
    const owner = way[way.length - 1].node;
    // In `a[b[i]]`, each array needs a variable of its own.
    const array = `${meter}a${way.filter(({ key }) => key === 'property').length}`;
    arraysOf.set(owner, (arraysOf.get(owner) ?? new Set()).add(array));

    const { start, end } = node.object;
    const name = JSON.stringify(text.slice(start, Math.min(end, start + LONGEST_ARRAY_NAME)));
    // Writing past the end is how an array grows.
    const mayGrow = isTarget(path) && path.parent && !isArithmetic(path.parent.node);
    const fits = `${index}>>>0===${index}${mayGrow ? '' : `&&${index}<${array}?.length`}`;
    const report = `${meter}.oddIndex(${array},${index},${lineAt(node.property.start)},${name})`;
    output.wrap(node.object, `(${array}=(`, '))');
    output.wrap(node.property, `typeof(${index}=(`, `))!="number"||${fits}?${index}:${report}`);
  }

  function watchValue(path: Path, afterCall: boolean): void {
    const { node } = path;
    let after = `${value}!==${value}&&${meter}.notANumber(${lineAt(node.start)})`;
    if (afterCall) {
      // The function that was called has moved the line.
      const way = wayUp(path);
      const statement = way.find(isStatement) ?? way[way.length - 2];
      after += `,${setLine(statement.node.start)}`;
    }
    output.wrap(node, `(${value}=`, `,${after},${value})`);
  }

  return (path) => {
    const { node, parent, key } = path;
    if (isFunction(node)) guardFunction(node);
    else if (isLoop(node)) guardLoop(node, path);
    else if (isIndexing(node)) watchIndex(node, path);
    else if (node.type === 'CallExpression' && !followsOptional(node)) watchValue(path, true);
    else if (isArithmetic(node) && parent && !isArithmetic(parent.node)) watchValue(path, false);
    else if (node.type === 'TryStatement') guardTry(node);
    else if (node.type === 'Program') output.open(0, locals(node));

    if (isStatement(path) && parent) {
      const standsAlone = !Array.isArray(parent.node[key as keyof AnyNode]);
      const opening = `;${setLine(node.start)};`;
      output.wrap(node, standsAlone ? `{${opening}` : opening, standsAlone ? '}' : '');
    }
  };
}
