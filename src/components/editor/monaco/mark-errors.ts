import type { Language } from '#common/words.ts';
import { findStrayCharacters } from '#runner/compiler/compile/punctuation.ts';
import type { TypeErrors } from '../editor.ts';
import { isTooLong } from '../too-long.ts';
import { LANGUAGE } from './language.ts';
import { editor, MarkerSeverity, type IDisposable } from './monaco.ts';
import { rangeOf } from './range.ts';
import type { TypeClient } from './types/client.ts';
import { explainInChinese } from './types/in-chinese.ts';

// Long enough that a line half typed is not yet called wrong.
const PAUSE_BEFORE_ERRORS = 700;

/** Underlines type errors at each pause in the typing, and reports them. */
export function markErrors(
  model: editor.ITextModel,
  types: TypeClient,
  language: Language,
  onFound?: (found: TypeErrors) => void,
): IDisposable {
  let timer = 0;

  async function mark(): Promise<void> {
    if (model.isDisposed()) return;
    const version = model.getVersionId();
    const code = model.getValue();
    // Stray characters have marks of their own, and TypeScript would misread the text around them.
    const isSkipped = isTooLong(code) || findStrayCharacters(code).length > 0;
    const errors = isSkipped ? [] : await types.ask('errors', code, 0);
    if (model.isDisposed() || model.getVersionId() !== version) return;
    const markers = (errors ?? []).map((error) => ({
      ...rangeOf(model, error),
      severity: MarkerSeverity.Error,
      message: language === 'zh' ? `${explainInChinese(error)}\n${error.message}` : error.message,
    }));
    editor.setModelMarkers(model, LANGUAGE, markers);
    const found = markers.map(({ startLineNumber, message }) => ({
      line: startLineNumber,
      message: message.split('\n')[0],
    }));
    onFound?.({ source: code, errors: found.sort((a, b) => a.line - b.line) });
  }

  void mark();
  return model.onDidChangeContent(() => {
    clearTimeout(timer);
    timer = window.setTimeout(mark, PAUSE_BEFORE_ERRORS);
  });
}
