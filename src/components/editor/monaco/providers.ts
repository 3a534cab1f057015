import { lookUp } from '#components/reference/look-up.ts';
import type { EditorOptions } from '../editor.ts';
import { notesAt } from './hover-notes.ts';
import { LANGUAGE } from './language.ts';
import { editor, languages, Range, type IDisposable } from './monaco.ts';
import { rangeOf } from './range.ts';
import type { TypeClient } from './types/client.ts';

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

/** Completion, hover and parameter hints for the reader's file. */
export function provideTypes(
  model: editor.ITextModel,
  types: TypeClient,
  options: EditorOptions,
): IDisposable[] {
  return [
    languages.registerCompletionItemProvider(LANGUAGE, {
      triggerCharacters: ['.'],
      async provideCompletionItems(_, position) {
        const { lineNumber, column } = position;
        const { startColumn } = model.getWordUntilPosition(position);
        const range = new Range(lineNumber, startColumn, lineNumber, column);
        const found = await types.ask('completions', model.getValue(), model.getOffsetAt(position));
        const suggestions = (found ?? []).map(({ name, kind, sortText, about }) => ({
          label: { label: name, description: about?.replaceAll('`', '') },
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
        const isKnown = found && found.type !== 'any';
        const type = isKnown ? [`\`\`\`${LANGUAGE}\n${found.type}\n\`\`\``, found.about] : [];
        const notes = notesAt(model.getLineContent(position.lineNumber), position.column - 1, {
          language: options.language,
          hasKit: options.declarations().includes('function keyDown('),
        });
        const contents = [...type, ...notes].map((value) => ({ value }));
        return { range: isKnown ? rangeOf(model, found) : undefined, contents };
      },
    }),
    editor.registerLinkOpener({
      open({ path, fragment }) {
        const isEntry = path.endsWith('/reference/');
        if (isEntry) void lookUp(fragment);
        return isEntry;
      },
    }),
    languages.registerSignatureHelpProvider(LANGUAGE, {
      signatureHelpTriggerCharacters: ['(', ','],
      async provideSignatureHelp(_, position) {
        const found = await types.ask('signature', model.getValue(), model.getOffsetAt(position));
        if (!found) return undefined;
        const parameters = found.parameters.map((label) => ({ label }));
        const signatures = [
          { label: found.label, parameters, documentation: { value: found.about } },
        ];
        const value = { signatures, activeSignature: 0, activeParameter: found.active };
        return { value, dispose: () => undefined };
      },
    }),
  ];
}
