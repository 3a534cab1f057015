import { HOOKS, KIT_FUNCTIONS } from '#kit/names.ts';
import type { Program, Task } from '../../protocol/program.ts';
import type { Parse, Parsed } from '../compile/parsed.ts';
import { isVariable } from '../compile/scopes.ts';
import type { ExtraPass } from '../compile/translate.ts';
import { isFunction, namesIn, type NodeOf } from '../compile/tree.ts';
import { tryCompile, type Refusal } from '../compile/try-compile.ts';
import { keysUsedIn } from './keys-used.ts';

export const PROGRAM_TASK: Task = { name: '', given: [...KIT_FUNCTIONS], isProgram: true };

export interface CompiledProgram {
  source: string;
  program: Program;
  /** The keys that the text of the code shows it to use. */
  keys: string[];
  /** Whether it has a function that nothing calls, such as a misspelt `draw`. */
  hasIdleFunction: boolean;
}

/** Functions that no line mentions, and that the kit does not call either. */
export function idleFunctions({ paths, tree }: Parsed): NodeOf<'Identifier'>[] {
  const mentioned = new Set(paths.filter(isVariable).map(({ node }) => node.name));
  const called = tree.body
    .flatMap(namesIn)
    .filter(({ name }) => HOOKS.some((hook) => hook === name));
  return paths.flatMap(({ node }) => {
    const holdsFunction = node.type === 'VariableDeclarator' && node.init && isFunction(node.init);
    if (node.type !== 'FunctionDeclaration' && !holdsFunction) return [];
    return namesIn(node.id).filter((id) => !mentioned.has(id.name) && !called.includes(id));
  });
}

/** Compiles a whole program. On failure, `error` is for `explainRefusal`. */
export function compileProgram(
  source: string,
  parse: Parse,
  extraPass?: ExtraPass,
): ({ ok: true } & CompiledProgram) | Refusal {
  const found = { keys: [] as string[], hasIdleFunction: false };
  const tried = tryCompile(source, PROGRAM_TASK, parse, (parsed, meter) => {
    found.keys = keysUsedIn(parsed);
    found.hasIdleFunction = idleFunctions(parsed).length > 0;
    const extra = extraPass?.(parsed, meter);
    return (path) => path.parent && extra?.(path);
  });
  return tried.ok ? { ...tried, ...found, source } : tried;
}
