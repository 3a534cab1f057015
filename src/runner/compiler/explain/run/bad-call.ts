import type { BadCallDetails, Problem } from '../../../protocol/fault.ts';
import { ancestorsOf, isStatement, type Path } from '../../compile/tree.ts';
import { code, spaced, tell, valuesCounted, type Message, type Pair } from '../message.ts';
import type { Site } from './site.ts';

/** The guard knows only where the statement starts, and the call may be further down in it. */
function lineOfCall({ name, count }: BadCallDetails, { parsed, line }: Site): number | undefined {
  function isInStatement(path: Path): boolean {
    const way = [path, ...ancestorsOf(path)];
    return way
      .slice(0, way.findIndex(isStatement) + 1)
      .some(({ node }) => parsed.lineAt(node.start) === line);
  }
  const lines = parsed.paths.flatMap((path) => {
    const { node } = path;
    if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return [];
    const mayFit =
      node.arguments.length === count ||
      node.arguments.some(({ type }) => type === 'SpreadElement');
    return node.callee.name === name && mayFit && isInStatement(path)
      ? [parsed.lineAt(node.start)]
      : [];
  });
  return new Set(lines).size === 1 ? lines[0] : line;
}

function wrongArgument({ name, parameters, index, path, wanted, got }: BadCallDetails): Pair {
  const part = code(parameters[index] + path);
  return [
    `${code(name)} needs its ${part} to be ${wanted.en}, but this call gives it ${code(got)}.`,
    `${code(name)} 的参数 ${part} 应该是${spaced(wanted.zh)}，这次调用给的却是 ${code(got)}。`,
  ];
}

function describe(call: BadCallDetails): Message {
  const { parameters, count, index } = call;
  const name = code(call.name);
  const heading = `\`${call.name}(${parameters.join(', ')})\``;
  const order: Pair =
    parameters.length > 1
      ? [`Give the values in this order: ${heading}.`, `参数要按这个顺序给：${heading}。`]
      : [`It is called like this: ${heading}.`, `它要这样调用：${heading}。`];
  if (count === parameters.length) return tell('wrong-argument', wrongArgument(call), order);

  const what = valuesCounted(name, parameters.length, count);
  if (count < parameters.length) return tell('too-few-arguments', what, order);
  const [en, zh] = index < parameters.length ? wrongArgument(call) : ['', ''];
  return tell('too-many-arguments', what, [`${en} ${order[0]}`.trim(), zh + order[1]]);
}

export function explainBadCall(call: BadCallDetails, site: Site): Problem {
  return { ...describe(call), line: lineOfCall(call, site) };
}
