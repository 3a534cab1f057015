import { Parser, tokTypes as tokens, type Node, type TokenType } from 'acorn';
import { parseWith, type Parse } from './parsed.ts';

// The plugin for all of TypeScript is 25 kB, and the lessons use very little of it. This reads that
// little: `type` declarations, and plain types on variables and functions. It throws on anything
// else, and `parse` then has the last word.

interface TypedNode extends Node {
  typeAnnotation?: Node;
  returnType?: Node;
}

/** What acorn offers to plugins. Its own types leave this out. */
interface Reader {
  type: TokenType;
  value: unknown;
  end: number;
  lastTokEnd: number;
  input: string;
  start: number;
  exprAllowed: boolean;
  next(isName?: boolean): void;
  eat(type: TokenType): boolean;
  expect(type: TokenType): void;
  semicolon(): void;
  unexpected(): never;
  isContextual(name: string): boolean;
  startNode(): TypedNode;
  finishNode(node: Node, type: string): Node;
  parseIdent(mayBeKeyword?: boolean): Node & { name: string };
  parseBindingAtom(): TypedNode;
  parseMaybeDefault(start: number, place: unknown, left: Node): Node;
  parseAssignableListItem(): Node;
  parseStatement(context: unknown, ...rest: unknown[]): Node;
  parseVarId(declaration: { id: TypedNode }, kind: string): void;
  parseFunctionBody(node: TypedNode, isArrow: boolean, ...rest: unknown[]): void;
}

const { name, string, num, _null, _void, _true, _false } = tokens;
const ONE_TOKEN_TYPES = [name, string, num, _null, _void, _true, _false];
const TYPE_OPERATORS = /^(keyof|readonly|unique|infer|asserts|abstract)$/;

class PlainTypes extends (Parser as unknown as new () => Reader) {
  typeNames = new Set<string>();
  isAfterLessThan = false;

  isOnNewLine(): boolean {
    return /[\n\r\u2028\u2029]/.test(this.input.slice(this.lastTokEnd, this.start));
  }

  /** JavaScript would read `new Array<number>(3)` as two comparisons. */
  override next(isName?: boolean): void {
    const isOperator = this.type === tokens.relational || this.type === tokens.bitShift;
    const sign = isOperator ? this.input[this.start] : '';
    if (sign === '<') this.isAfterLessThan = true;
    if (this.type === tokens.semi) this.isAfterLessThan = false;
    super.next(isName);
    if (sign !== '>' || !this.isAfterLessThan) return;
    if (/[(`]/.test(this.input[this.start]) || this.isOnNewLine()) this.unexpected();
  }

  skipFields(): void {
    while (!this.eat(tokens.braceR)) {
      this.parseIdent(true);
      this.eat(tokens.question);
      this.expect(tokens.colon);
      this.skipType();
      if (!this.eat(tokens.comma)) this.semicolon();
    }
  }

  skipType(): void {
    if (this.eat(tokens.parenL)) {
      this.expect(tokens.parenR);
      this.expect(tokens.arrow);
      return this.skipType();
    }
    this.eat(tokens.bitwiseOR);
    do {
      if (this.eat(tokens.braceL)) this.skipFields();
      else this.skipOneToken();
      while (!this.isOnNewLine() && this.eat(tokens.bracketL)) this.expect(tokens.bracketR);
    } while (this.eat(tokens.bitwiseOR));
  }

  skipOneToken(): void {
    if (!ONE_TOKEN_TYPES.includes(this.type) || TYPE_OPERATORS.test(String(this.value))) {
      this.unexpected();
    }
    // After `void`, a brace would otherwise be taken for the start of an object.
    this.exprAllowed = false;
    this.next();
  }

  readAnnotation(): Node | undefined {
    const node = this.startNode();
    if (!this.eat(tokens.colon)) return undefined;
    this.skipType();
    return this.finishNode(node, 'TSTypeAnnotation');
  }

  annotate(node: TypedNode): Node {
    if (this.type !== tokens.colon) return node;
    node.typeAnnotation = this.readAnnotation();
    return this.finishNode(node, node.type);
  }

  override parseVarId(declaration: { id: TypedNode }, kind: string): void {
    super.parseVarId(declaration, kind);
    this.annotate(declaration.id);
  }

  override parseAssignableListItem(): Node {
    const parameter = this.annotate(this.parseBindingAtom());
    return this.parseMaybeDefault(parameter.start, parameter.loc?.start, parameter);
  }

  override parseFunctionBody(node: TypedNode, isArrow: boolean, ...rest: unknown[]): void {
    if (!isArrow && this.type === tokens.colon) node.returnType = this.readAnnotation();
    super.parseFunctionBody(node, isArrow, ...rest);
  }

  override parseStatement(context: unknown, ...rest: unknown[]): Node {
    const isAlias = this.isContextual('type') && /^ +[A-Z]/.test(this.input.slice(this.end));
    if (!isAlias) return super.parseStatement(context, ...rest);
    const node = this.startNode();
    this.next();
    const { name } = this.parseIdent();
    if (this.typeNames.has(name)) this.unexpected();
    this.typeNames.add(name);
    this.expect(tokens.eq);
    this.skipType();
    this.semicolon();
    return this.finishNode(node, 'TSTypeAliasDeclaration');
  }
}

export const quickParse: Parse = (source) =>
  parseWith(PlainTypes as unknown as typeof Parser, source);
