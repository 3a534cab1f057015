import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

export interface Imported {
  name: string;
  file: string;
  isType: boolean;
}

export function parse(file: string): ts.SourceFile {
  return ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
}

export function importsOf(source: ts.SourceFile): Imported[] {
  return source.statements.filter(ts.isImportDeclaration).flatMap((statement) => {
    const clause = statement.importClause;
    if (!clause?.namedBindings || !ts.isNamedImports(clause.namedBindings)) return [];
    const from = (statement.moduleSpecifier as ts.StringLiteral).text;
    const file = from.startsWith('#')
      ? resolve('src', from.slice(1))
      : resolve(dirname(source.fileName), from);
    return clause.namedBindings.elements.map((element) => ({
      name: element.name.text,
      file,
      isType: ts.isTypeOnlyImportDeclaration(element),
    }));
  });
}

/** One statement as an ambient declaration, if it declares `name`. */
function ambient(statement: ts.Statement, name: string): string | undefined {
  const text = statement.getText().replace(/^export /, '');
  if (ts.isTypeAliasDeclaration(statement) || ts.isInterfaceDeclaration(statement)) {
    return statement.name.text === name ? text : undefined;
  }
  if (ts.isFunctionDeclaration(statement) && statement.name?.text === name) {
    const body = statement.body?.getText() ?? '';
    return `declare ${text.slice(0, text.length - body.length).trim()};`;
  }
  if (!ts.isVariableStatement(statement)) return undefined;
  const [{ name: variable, type, initializer }] = statement.declarationList.declarations;
  if (variable.getText() !== name) return undefined;
  if (type) return `declare const ${name}: ${type.getText()};`;
  if (/^(-?[\d.]+|'.*')$/.test(initializer?.getText() ?? '')) return `declare ${text}`;
  throw new Error(`"${name}" is given to readers, so write out its type.`);
}

/** Ambient declarations for the names, and for every type that those mention. */
export function declare(names: Imported[]): string[] {
  const found = new Map<string, string>();

  function visit(name: string, file: string): void {
    if (found.has(name)) return;
    const source = parse(file);
    const imported = importsOf(source).find((candidate) => candidate.name === name);
    if (imported) return visit(name, imported.file);
    const declared = source.statements.map((statement) => ambient(statement, name)).find(Boolean);
    if (!declared) return;
    // Doc comments are English only, and readers of both languages see these.
    const text = declared.replace(/^ *(\/\*\*[^]*?\*\/|\/\/.*)\n/gm, '');
    found.set(name, text);
    for (const mentioned of text.match(/\b[A-Z]\w+/g) ?? []) visit(mentioned, file);
  }

  for (const { name, file } of names) visit(name, file);
  return [...found.values()];
}
