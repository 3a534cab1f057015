import { parse, tryParse } from '../compile/parse.ts';
import { isFunction, isTarget, namesIn } from '../compile/tree.ts';
import { plainSource } from './plain-source.ts';
import { declaring, namesOf, replaced, statementsOf, type Statement } from './statements.ts';

/** A function of a whole program that the reader has written in an exercise. */
export interface OwnFunction {
  name: string;
  /** The code that passed there: this function with its helpers, or else a whole program. */
  code: string;
  isProgram: boolean;
  /** What that exercise gave the reader, and the program lacks. */
  given: string;
}

/** The function, with whatever its writer added to the program beside it. */
function outOfProgram({ name, code }: OwnFunction, taken: string[]): string {
  const isNew = ({ names }: Statement): boolean =>
    names.length > 0 && !names.some((each) => taken.includes(each));
  const statements = statementsOf(code);
  const kept = [...statements.filter(isNew), declaring(name, statements)];
  return kept.map((statement) => statement?.text).join('\n\n');
}

const CHANGES_ARRAY = /^(push|pop|shift|unshift|splice|sort|reverse|fill)$/;

/** An exercise calls a function on copies. One that changes what it is given must make its own. */
function onCopies(code: string, name: string): string {
  const { paths, text } = parse(code);
  const { node } =
    paths.find(
      ({ node, parent }) =>
        isFunction(node) &&
        [node, parent?.node].some(
          (owner) => owner && 'id' in owner && namesIn(owner.id)[0]?.name === name,
        ),
    ) ?? {};
  if (!node || !isFunction(node) || node.body.type !== 'BlockStatement') return code;
  const changed = paths.flatMap((path) => {
    if (path.node.type !== 'MemberExpression') return [];
    const { start, property } = path.node;
    const isChanged =
      isTarget(path) || CHANGES_ARRAY.test(text.slice(property.start, property.end));
    return isChanged ? (/^[\w$]+/.exec(text.slice(start, property.start)) ?? []) : [];
  });
  const copies = node.params
    .flatMap((each) => (each.type === 'Identifier' && changed.includes(each.name) ? each.name : []))
    .map((each) => `\n  ${each} = structuredClone(${each});`);
  return code.slice(0, node.body.start + 1) + copies.join('') + code.slice(node.body.start + 1);
}

/** A helper whose name the program already uses is kept out of its way, inside a function. */
function outOfExercise({ name, code, given }: OwnFunction, taken: string[]): string {
  const own = onCopies(plainSource(code, 'TypeScript').trim(), name);
  const [declared, words] = [namesOf(statementsOf(own)), own.split(/[^\w$]+/)];
  const helpers = statementsOf(given).filter(
    ({ names: [helper] }) => words.includes(helper) && !declared.includes(helper),
  );
  const whole = [...helpers.map(({ text }) => text), own].join('\n\n');
  const clashes = [...declared, ...namesOf(helpers)].some(
    (each) => each !== name && taken.includes(each),
  );
  return clashes ? `const ${name} = (function () {\n${whole}\nreturn ${name};\n})();` : whole;
}

/**
 * Puts the reader's functions into a program, and says which. One that the reader has changed in
 * this program stays: it is replaced only while it is as one of the `untouched` programs has it.
 */
export function withOwnFunctions(
  source: string,
  functions: OwnFunction[],
  untouched: string[],
): { code: string; names: string[] } {
  const names: string[] = [];
  if (!tryParse(source)) return { code: source, names };
  const ours = untouched.flatMap(statementsOf).map(({ text }) => text);
  let code = source;
  for (const own of functions) {
    const statements = statementsOf(code);
    const there = declaring(own.name, statements);
    const isDeclared = tryParse(own.code) && declaring(own.name, statementsOf(own.code));
    if (!there || !isDeclared || !ours.includes(there.text)) continue;
    const text = (own.isProgram ? outOfProgram : outOfExercise)(own, namesOf(statements));
    // The semicolon keeps a last line that has none from running on into the next statement.
    const next = replaced(code, there, /[;}]$/.test(text) ? text : `${text}\n;`);
    if (!tryParse(next)) continue;
    code = next;
    names.push(own.name);
  }
  return { code, names };
}
