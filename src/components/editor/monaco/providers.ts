import type { Language } from '#common/words.ts';
import { findStrayCharacters } from '#runner/compiler/compile/punctuation.ts';
import { LANGUAGE } from './language.ts';
import { editor, languages, MarkerSeverity, Range, type IDisposable } from './monaco.ts';
import { rangeOf } from './range.ts';
import type { TypeClient } from './types/client.ts';
import { explainInChinese } from './types/in-chinese.ts';

// Long enough that a line half typed is not yet called wrong.
const PAUSE_BEFORE_ERRORS = 700;

const { CompletionItemKind: Kind } = languages;
const ICONS: Partial<Record<string, languages.CompletionItemKind>> = {
  keyword: Kind.Keyword,
  function: Kind.Function,
  'local function': Kind.Function,
  method: Kind.Method,
  property: Kind.Property,
  interface: Kind.Interface,
  type: Kind.Interface,
  string: Kind.Text,
};

function markErrors(model: editor.ITextModel, types: TypeClient, language: Language): IDisposable {
  let timer = 0;

  async function mark(): Promise<void> {
    if (model.isDisposed()) return;
    const version = model.getVersionId();
    const code = model.getValue();
    // Stray characters have marks of their own, and TypeScript would misread the text around them.
    const errors = findStrayCharacters(code).length > 0 ? [] : await types.ask('errors', code, 0);
    if (model.isDisposed() || model.getVersionId() !== version) return;
    const markers = (errors ?? []).map((error) => ({
      ...rangeOf(model, error),
      severity: MarkerSeverity.Error,
      message: language === 'zh' ? `${explainInChinese(error)}\n${error.message}` : error.message,
    }));
    editor.setModelMarkers(model, LANGUAGE, markers);
  }

  void mark();
  return model.onDidChangeContent(() => {
    clearTimeout(timer);
    timer = window.setTimeout(mark, PAUSE_BEFORE_ERRORS);
  });
}

/** Completion, hover, parameter hints and type errors for the reader's file. */
export function provideTypes(
  model: editor.ITextModel,
  types: TypeClient,
  language: Language,
): IDisposable[] {
  return [
    markErrors(model, types, language),
    languages.registerCompletionItemProvider(LANGUAGE, {
      triggerCharacters: ['.'],
      async provideCompletionItems(_, position) {
        const { lineNumber, column } = position;
        const { startColumn } = model.getWordUntilPosition(position);
        const range = new Range(lineNumber, startColumn, lineNumber, column);
        const found = await types.ask('completions', model.getValue(), model.getOffsetAt(position));
        const suggestions = (found ?? []).map(({ name, kind, sortText }) => ({
          label: name,
          insertText: name,
          kind: ICONS[kind] ?? Kind.Variable,
          sortText,
          range,
        }));
        return { suggestions };
      },
    }),
    languages.registerHoverProvider(LANGUAGE, {
      async provideHover(_, position) {
        const found = await types.ask('describe', model.getValue(), model.getOffsetAt(position));
        if (!found || found.type === 'any') return undefined;
        const contents = [
          { value: `\`\`\`${LANGUAGE}\n${found.type}\n\`\`\`` },
          { value: found.about },
        ];
        return { range: rangeOf(model, found), contents };
      },
    }),
    languages.registerSignatureHelpProvider(LANGUAGE, {
      signatureHelpTriggerCharacters: ['(', ','],
      async provideSignatureHelp(_, position) {
        const found = await types.ask('signature', model.getValue(), model.getOffsetAt(position));
        if (!found) return undefined;
        const parameters = found.parameters.map((label) => ({ label }));
        const signatures = [{ label: found.label, parameters }];
        const value = { signatures, activeSignature: 0, activeParameter: found.active };
        return { value, dispose: () => undefined };
      },
    }),
  ];
}
