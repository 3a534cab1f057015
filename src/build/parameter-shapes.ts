import ts from 'typescript';
import type { ResultShape } from '#authoring/result-shape.ts';
import type { Parameter } from '#runner/worker/check-calls.ts';
import { declare, type Imported } from './declarations.ts';

const SIMPLE: Record<string, ResultShape | undefined> = {
  number: { kind: 'number' },
  boolean: { kind: 'boolean' },
  string: { kind: 'text' },
};

/** The shape of a type, if it is plain data. */
function shapeOf(type: ts.Node | undefined, file: ts.SourceFile): ResultShape | undefined {
  if (!type) return undefined;
  if (ts.isTypeAliasDeclaration(type)) return shapeOf(type.type, file);
  if (ts.isTypeReferenceNode(type)) {
    const declared = file.statements.find(
      (statement) =>
        (ts.isTypeAliasDeclaration(statement) || ts.isInterfaceDeclaration(statement)) &&
        statement.name.text === type.typeName.getText(),
    );
    return shapeOf(declared, file);
  }
  if (ts.isArrayTypeNode(type)) {
    const item = shapeOf(type.elementType, file);
    return item && { kind: 'list', item };
  }
  if (ts.isTypeLiteralNode(type) || ts.isInterfaceDeclaration(type)) {
    const fields = type.members.filter(ts.isPropertySignature).flatMap((member) => {
      const shape = !member.questionToken && shapeOf(member.type, file);
      return shape ? [[member.name.getText(), shape] as const] : [];
    });
    return { kind: 'record', fields: Object.fromEntries(fields) };
  }
  if (ts.isUnionTypeNode(type)) {
    const values = type.types.flatMap((choice) =>
      ts.isLiteralTypeNode(choice) && ts.isStringLiteral(choice.literal) ? choice.literal.text : [],
    );
    return values.length === type.types.length ? { kind: 'oneOf', values } : undefined;
  }
  return SIMPLE[type.getText()];
}

/** What a given function needs, read from the types that readers see. A given value has none. */
export function parametersOf(given: Imported): Parameter[] | undefined {
  const text = declare([given]).join('\n');
  const file = ts.createSourceFile('given.d.ts', text, ts.ScriptTarget.Latest, true);
  return file.statements.find(ts.isFunctionDeclaration)?.parameters.map((parameter) => ({
    name: parameter.name.getText(),
    shape: parameter.questionToken ? undefined : shapeOf(parameter.type, file),
  }));
}
