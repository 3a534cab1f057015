import type { AnyNode } from 'acorn';
import type { Task } from '../../protocol/program.ts';
import { TRACE_LIMITS } from '../../protocol/trace-limits.ts';
import type { Step } from '../../protocol/trace.ts';
import { isIndexing, type Pass } from '../compile/guard.ts';
import type { Parsed } from '../compile/parsed.ts';
import { visibleAt } from '../compile/scopes.ts';
import { ancestorsOf, isFunction, isLoop, isStatement, isTarget } from '../compile/tree.ts';
import type { NodeOf, Path } from '../compile/tree.ts';
import { parse } from '../compile/parse.ts';
import { tryCompile, type Tried } from '../compile/try-compile.ts';

const PLAIN_STATEMENTS = /^(ExpressionStatement|VariableDeclaration)$/;
const WORD = /[\p{L}\d_$]+/gu;
const JUMPS = /^(Break|Continue)Statement$/;

/** Writes calls to the Recorder called `recorder`, so that each line reports once it has run. */
export function tracePass(parsed: Parsed, recorder: string, isProgram = false): Pass {
  const { output, text, lineAt } = parsed;
  const mentions = new Map<AnyNode, Set<string>>();

  function ownerOf(path: Path): AnyNode | undefined {
    return [path, ...ancestorsOf(path)].find(({ node }) => isFunction(node))?.node;
  }

  /** A program has many top-level names. A function shows those that it mentions. */
  function shownAt(path: Path, position: number): NodeOf<'Identifier'>[] {
    const visible = [...visibleAt(path).values()];
    if (!isProgram) return visible.filter(({ start }) => start < position);
    const [, statement] = [path, ...ancestorsOf(path)].reverse();
    const { start, end } = statement.node;
    const words = wordsIn(statement.node);
    return visible.filter((id) =>
      id.start >= start && id.start < end
        ? id.start < position
        : (!ownerOf(path) && id.start < position) || words.has(id.name),
    );
  }

  function wordsIn(node: AnyNode): Set<string> {
    const words = mentions.get(node) ?? new Set(text.slice(node.start, node.end).match(WORD));
    mentions.set(node, words);
    return words;
  }

  /** Each variable has its own getter, since reading one too early throws. */
  function scope(path: Path, position: number): string {
    const getters = shownAt(path, position)
      .slice(-TRACE_LIMITS.variables)
      .map(({ name, start }) => `[${start},"${name}",()=>${name}]`);
    return `${recorder}.recording&&{owner:${ownerOf(path)?.start},variables:[${getters.join()}]}`;
  }

  function report(kind: Step['kind'], path: Path, at: number, known = path.node.end): string {
    return `${recorder}.step("${kind}",${lineAt(at)},${scope(path, known)}`;
  }

  /** Reports once `node` has been worked out, and passes its value on. */
  function reportValue(kind: Step['kind'], path: Path, node: AnyNode, at = node.start): void {
    const after = `),"${kind}",${lineAt(at)},${scope(path, node.end)})`;
    output.wrap(node, `${recorder}.pass((`, after);
  }

  function watchIndex(node: NodeOf<'MemberExpression'>, path: Path): void {
    // Where the index sits in its line, so that its value can be shown in its place.
    const { start, end } = node.property;
    const lineStart = Math.max(text.lastIndexOf('\n', start), text.lastIndexOf('\r', start)) + 1;
    const site = JSON.stringify({
      id: start,
      owner: ownerOf(path)?.start,
      write: isTarget(path),
      line: lineAt(start),
      from: start - lineStart,
      to: end - lineStart,
    });
    output.wrap(node.object, `${recorder}.array((`, `),${start})`);
    output.wrap(node.property, `${recorder}.index((`, `),${site})`);
  }

  function reportEntry(body: Path, owner: AnyNode): void {
    const entry = `${report('call', body, owner.start, body.node.start)});`;
    output.close(body.node.start + 1, entry);
  }

  return (path) => {
    const { node, parent } = path;
    // An exercise's top level has run before any call is traced.
    if (!isProgram && !ownerOf(path)) return;

    if (isIndexing(node)) {
      watchIndex(node, path);
    } else if (node.type === 'BlockStatement' && parent && isFunction(parent.node)) {
      reportEntry(path, parent.node);
    } else if (isFunction(node) && node.body.type !== 'BlockStatement') {
      reportValue('return', path, node.body);
    } else if (node.type === 'IfStatement') {
      reportValue('if', path, node.test);
    } else if (node.type === 'SwitchStatement' && parent) {
      reportValue('do', parent, node.discriminant);
    } else if (isLoop(node)) {
      const turn = `${report('loop', path, node.start, node.body.start)},true);`;
      if ('test' in node && node.test) reportValue('loop', path, node.test);
      else output.wrap(node.body, `{${turn}`, '}');
    } else if (node.type === 'ReturnStatement' && node.argument) {
      reportValue('return', path, node.argument, node.start);
    } else if (node.type === 'ReturnStatement' || JUMPS.test(node.type)) {
      const kind = node.type === 'ReturnStatement' ? 'return' : 'do';
      output.wrap(node, `{${report(kind, path, node.start)});`, '}');
    } else if (PLAIN_STATEMENTS.test(node.type) && isStatement(path)) {
      output.close(node.end, `;${report('do', path, node.start)});`);
    }
  };
}

/** Like `tryCompile`, for `loadTraced` to run. */
export function compileTraced(source: string, task: Task): Tried {
  return tryCompile(source, task, parse, tracePass);
}
