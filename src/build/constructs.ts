import ts from 'typescript';

const { SyntaxKind: Kind } = ts;

/** Parts of other constructs, which are no idea by themselves. */
const PLUMBING = new Set([
  ...[Kind.SourceFile, Kind.EndOfFileToken, Kind.Block, Kind.ExpressionStatement],
  ...[Kind.VariableStatement, Kind.VariableDeclaration, Kind.PropertyAssignment],
  ...[Kind.PropertySignature, Kind.CaseBlock, Kind.CaseClause, Kind.DefaultClause],
  ...[Kind.BindingElement, Kind.LiteralType, Kind.QuestionToken, Kind.ColonToken],
  ...[Kind.EqualsGreaterThanToken, Kind.TemplateHead, Kind.TemplateSpan, Kind.TemplateTail],
  ...[Kind.TemplateMiddle, Kind.ParenthesizedType],
]);

const PLAIN_NAMES: Partial<Record<ts.SyntaxKind, string>> = {
  [Kind.NumericLiteral]: 'number',
  [Kind.StringLiteral]: 'string',
  [Kind.TrueKeyword]: 'true',
  [Kind.FalseKeyword]: 'false',
  [Kind.NullKeyword]: 'null',
  [Kind.ParenthesizedExpression]: 'brackets',
  [Kind.FunctionDeclaration]: 'function',
  [Kind.Parameter]: 'parameter',
  [Kind.ForStatement]: 'for',
  [Kind.ForOfStatement]: 'for of',
  [Kind.WhileStatement]: 'while',
  [Kind.ArrayLiteralExpression]: 'array',
  [Kind.ElementAccessExpression]: 'index',
  [Kind.SpreadElement]: 'spread',
  [Kind.SpreadAssignment]: 'object spread',
  [Kind.ObjectLiteralExpression]: 'object',
  [Kind.ShorthandPropertyAssignment]: 'short field',
  [Kind.NumberKeyword]: 'type of a value',
  [Kind.StringKeyword]: 'type of a value',
  [Kind.BooleanKeyword]: 'type of a value',
  [Kind.ArrayType]: 'array type',
  [Kind.TypeAliasDeclaration]: 'type',
  [Kind.TypeLiteral]: 'type',
  [Kind.TypeReference]: 'type',
  [Kind.UnionType]: 'union type',
  [Kind.FunctionType]: 'function type',
};

/** Names of the language and the kit. Any other is the lesson's own. */
const GLOBALS =
  /^(Math|console|Number|String|Array|Object|JSON|undefined|NaN|Infinity|parseInt|parseFloat)$/;

function isBuiltInCall({ expression }: ts.CallExpression, builtIns: readonly string[]): boolean {
  return ts.isIdentifier(expression) && builtIns.includes(expression.text);
}

function ofIf({ thenStatement, elseStatement }: ts.IfStatement): string[] {
  return [
    ts.isBlock(thenStatement) ? 'if' : 'if without braces',
    ...(elseStatement ? [ts.isIfStatement(elseStatement) ? 'else if' : 'else'] : []),
  ];
}

function ofMember({ expression, name, parent }: ts.PropertyAccessExpression): string {
  if (ts.isIdentifier(expression) && GLOBALS.test(expression.text)) {
    return `${expression.text}.${name.text}`;
  }
  const isCalled = ts.isCallExpression(parent) && parent.expression.end === name.end;
  return isCalled || name.text === 'length' ? name.text : 'field';
}

function ofNode(node: ts.Node, builtIns: readonly string[]): string | string[] {
  if (
    PLUMBING.has(node.kind) ||
    (ts.isToken(node) && ts.isBinaryExpression(node.parent) && node.parent.operatorToken === node)
  )
    return [];
  if (ts.isIdentifier(node)) {
    return GLOBALS.test(node.text) && !ts.isPropertyAccessExpression(node.parent) ? node.text : [];
  }
  if (ts.isVariableDeclarationList(node)) return node.getFirstToken()?.getText() ?? [];
  if (ts.isBinaryExpression(node)) return node.operatorToken.getText();
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.MinusToken) {
    return ts.isNumericLiteral(node.operand) ? 'negative number' : 'minus sign';
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return ts.tokenToString(node.operator) ?? [];
  }
  if (ts.isCallExpression(node)) {
    return isBuiltInCall(node, builtIns) ? ['call', node.expression.getText()] : 'call';
  }
  if (ts.isIfStatement(node)) return ofIf(node);
  if (ts.isReturnStatement(node)) return node.expression ? 'return' : 'return nothing';
  if (ts.isPropertyAccessExpression(node)) return ofMember(node);
  // One that has no name here still shows up, under the parser's.
  return PLAIN_NAMES[node.kind] ?? Kind[node.kind];
}

/** Each construct of the language, and each of the `builtIns`, that some code uses. */
export function constructsIn(code: string, builtIns: readonly string[] = []): Set<string> {
  const found = new Set(code.includes('//') ? ['comment'] : []);
  function visit(node: ts.Node): void {
    for (const construct of [ofNode(node, builtIns)].flat()) found.add(construct);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true));
  return found;
}
