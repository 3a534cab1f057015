import type { Example } from '#content/studio/guide.ts';
import { HOOKS, type Hook } from '#kit/names.ts';
import { codeOnly } from '#runner/compiler/compile/scan.ts';

const PARAMETERS: Record<Hook, string[]> = {
  update: [],
  draw: [],
  onKey: ['key'],
  onTap: ['x', 'y'],
};
const FIRST_FUNCTION = /^(\/\/.*\n)*(export )?function\b/m;

const indented = (lines: string): string => lines.replace(/^/gm, '  ');

interface Body {
  /** Just inside its two braces. */
  start: number;
  end: number;
  parameters: string[];
}

/** Found without the parser, since the code round it may be half typed. */
function bodyOf(code: string, hook: Hook): Body | undefined {
  const bare = codeOnly(code);
  const head = `(?:function\\s+${hook}|(?:const|let)\\s+${hook}\\s*=(?:\\s*function)?)`;
  const found = new RegExp(`${head}\\s*\\(([^)]*)\\)[^{;]*\\{`).exec(bare);
  if (!found) return undefined;
  const start = found.index + found[0].length;
  let end = start;
  for (let depth = 1; end < bare.length; end++) {
    depth += bare[end] === '{' ? 1 : bare[end] === '}' ? -1 : 0;
    if (depth === 0) break;
  }
  return { start, end, parameters: found[1].match(/(?<=^\s*|,\s*)[\w$]+/g) ?? [] };
}

function atEnd(code: string, lines: string): string {
  const isApart = lines.startsWith('function') || code.trimEnd().endsWith('}');
  return `${code.trim() ? code.trimEnd() + (isApart ? '\n\n' : '\n') : ''}${lines}\n`;
}

function inside(code: string, hook: Hook, lines: string, isFirst = false): string {
  const body = bodyOf(code, hook);
  const ours = PARAMETERS[hook];
  if (!body) return atEnd(code, `function ${hook}(${ours.join(', ')}) {\n${indented(lines)}\n}`);
  // The reader may have named the parameters otherwise, or left them out.
  const theirs = ours.map((name, index) => body.parameters[index] ?? name);
  const fitted = indented(
    lines.replace(/\b(key|x|y)\b/g, (name) => theirs[ours.indexOf(name)] ?? name),
  );
  const missing = theirs.slice(body.parameters.length);
  const list = (body.parameters.length > 0 ? ['', ...missing] : missing).join(', ');
  const head = code.slice(0, body.start).replace(/\)(?=[^)]*$)/, `${list})`);
  const old = code.slice(body.start, body.end).trimEnd();
  const filled = isFirst ? `\n${fitted}${old}` : `${old}\n${fitted}`;
  return `${head}${filled}\n${code.slice(body.end)}`;
}

function aboveFunctions(code: string, lines: string): string {
  const at = FIRST_FUNCTION.exec(code)?.index;
  if (at === undefined) return atEnd(code, lines);
  return `${atEnd(code.slice(0, at), lines)}\n${code.slice(at)}`;
}

/** Its lines, less any statement that declares a name which the code has already. */
function newStatements(code: string, lines: string): string {
  const bare = codeOnly(code);
  const isNew = (statement: string): boolean => {
    const name = /^(?:let|const) (\w+)/.exec(statement)?.[1];
    return !name || !new RegExp(`^(let|const|var|function)\\s+${name}\\b`, 'm').test(bare);
  };
  return lines
    .split(/(?<=;)\n/)
    .filter(isNew)
    .join('\n');
}

/** The code with each part of an example put where it belongs. */
export function insertExample(before: string, example: Example): string {
  const { shape, isFirst } = example;
  const top = newStatements(before, example.top ?? '');
  let code = before;
  if (top) code = isFirst ? `${top}\n${code}` : aboveFunctions(code, top);
  for (const hook of HOOKS) if (example[hook]) code = inside(code, hook, example[hook]);
  if (!shape) return code;
  if (bodyOf(code, 'draw')) return inside(code, 'draw', shape, isFirst);
  return isFirst ? `${shape}\n${code}` : atEnd(code, shape);
}

/** The first line, from 1, that `after` has and `before` does not have in that place. */
export function firstNewLine(before: string, after: string): number {
  const old = before.split('\n');
  return after.split('\n').findIndex((line, index) => line.trim() && line !== old[index]) + 1;
}
