import ts from 'typescript';
import type { Span } from '../../edit.ts';
import { LIBRARIES } from './libraries.ts';

export interface TypeProblem extends Span {
  /** TypeScript's number for this kind of error. */
  number: number;
  message: string;
  /** The stretch of code that it is about. */
  text: string;
}

export interface TypeService {
  errors(code: string): TypeProblem[];
  completions(
    code: string,
    offset: number,
  ): { name: string; kind: string; sortText: string; about?: string }[];
  describe(code: string, offset: number): (Span & { type: string; about: string }) | undefined;
  signature(
    code: string,
    offset: number,
  ): { label: string; parameters: string[]; active: number; about: string } | undefined;
}

const FILE = '/reader.ts';
const LESSON = '/lesson.d.ts';
const GLOBALS = `
declare const console: { log(...values: unknown[]): void };
declare function structuredClone<Value>(value: Value): Value;`;

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
};

// "Implicitly has type any": types are optional here. Turning noImplicitAny off would be worse,
// since `const list = []` could then never be pushed to.
const IGNORED = new Set([7005, 7006, 7015, 7019, 7022, 7023, 7024, 7031, 7034, 7053]);

// Of the language's hundreds of keywords and globals, the ones worth suggesting to a beginner.
const EVERYDAY = `Array Boolean Infinity Map Math Number Object Set String boolean break case console
  const continue else false for function if let new null number return string switch true typeof
  undefined while`;
const GLOBAL_OR_KEYWORD = '15';
const DOCUMENTED = /^\/\*\* (.*) \*\/\ndeclare function (\w+)/gm;

const textOf = ts.displayPartsToString;

/** What TypeScript knows about the reader's one file, given the lesson's `declarations`. */
export function createTypeService(declarations: string): TypeService {
  const files = new Map([...LIBRARIES, [LESSON, declarations + GLOBALS], [FILE, '']]);
  const declared = declarations.match(/(?<=\b(?:type|interface|function|const) )\w+/g) ?? [];
  const suggested = new Set([...EVERYDAY.split(/\s+/), ...declared]);
  const abouts = new Map(
    [...declarations.matchAll(DOCUMENTED)].map(([, text, name]) => [name, text]),
  );
  let version = 0;

  const service = ts.createLanguageService({
    getCompilationSettings: () => COMPILER_OPTIONS,
    getScriptFileNames: () => [FILE, LESSON],
    getScriptVersion: (name) => String(name === FILE ? version : 0),
    getScriptSnapshot(name) {
      const text = files.get(name);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => '/',
    getDefaultLibFileName: () => '/lib.es2023.d.ts',
    readFile: (name) => files.get(name),
    fileExists: (name) => files.has(name),
  });

  function about(code: string): ts.LanguageService {
    if (files.get(FILE) !== code) version++;
    files.set(FILE, code);
    return service;
  }

  return {
    errors(code) {
      // Type errors in code that does not parse are mostly echoes of the one real mistake.
      const syntax = about(code).getSyntacticDiagnostics(FILE);
      const found = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(FILE);
      return found
        .filter((error) => !IGNORED.has(error.code))
        .map(({ code: number, start = 0, length = 0, messageText }) => ({
          number,
          text: code.slice(start, start + length),
          start,
          end: start + (length || 1),
          message: ts.flattenDiagnosticMessageText(messageText, '\n'),
        }));
    },
    completions(code, offset) {
      const entries = about(code).getCompletionsAtPosition(FILE, offset, {})?.entries ?? [];
      return entries
        .filter(
          ({ kind, kindModifiers }) => kind !== 'warning' && !kindModifiers?.includes('deprecated'),
        )
        .filter(({ name, sortText }) => sortText !== GLOBAL_OR_KEYWORD || suggested.has(name))
        .map(({ name, kind, sortText }) => ({ name, kind, sortText, about: abouts.get(name) }));
    },
    describe(code, offset) {
      const info = about(code).getQuickInfoAtPosition(FILE, offset);
      if (!info) return undefined;
      const { start, length } = info.textSpan;
      const type = textOf(info.displayParts);
      return { start, end: start + length, type, about: textOf(info.documentation) };
    },
    signature(code, offset) {
      const help = about(code).getSignatureHelpItems(FILE, offset, undefined);
      if (!help) return undefined;
      const item = help.items[help.selectedItemIndex];
      const parameters = item.parameters.map(({ displayParts }) => textOf(displayParts));
      const label =
        textOf(item.prefixDisplayParts) + parameters.join(', ') + textOf(item.suffixDisplayParts);
      return { label, parameters, active: help.argumentIndex, about: textOf(item.documentation) };
    },
  };
}
