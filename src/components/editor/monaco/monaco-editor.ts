import { editorStrings } from '#content/strings/editor.ts';
import { replacement } from '../edit.ts';
import type { EditorOptions } from '../editor.ts';
import type { Handover, Surface, SurfaceEvents } from '../surface.ts';
import { decorationsFor } from './decorations.ts';
import { LANGUAGE, usePageTheme } from './language.ts';
import { markErrors } from './mark-errors.ts';
import './monaco.css';
import { editor, Selection } from './monaco.ts';
import { fontOf, OPTIONS } from './options.ts';
import { provideTypes } from './providers.ts';
import { rangeOf } from './range.ts';
import { offerTweaks } from './tweaks.ts';
import type { TypeClient } from './types/client.ts';

export { setUpLanguage } from './language.ts';

interface Setting {
  view: HTMLElement;
  handover: Handover;
  events: SurfaceEvents;
  types: TypeClient;
  options: EditorOptions;
}

function loadInto(model: editor.ITextModel, code: string): void {
  model.setValue(code);
  model.setEOL(editor.EndOfLineSequence.LF);
}

/** Replaces the code as one step for Ctrl+Z. */
function replaceIn(widget: editor.ICodeEditor, model: editor.ITextModel, code: string): void {
  const caret = model.getOffsetAt(widget.getPosition() ?? { lineNumber: 1, column: 1 });
  const edit = replacement(model.getValue(), code, caret);
  if (edit.start === edit.end && !edit.text) return;
  widget.pushUndoStop();
  widget.executeEdits('lab', [{ range: rangeOf(model, edit), text: edit.text }], () => [
    Selection.fromPositions(model.getPositionAt(edit.select?.end ?? edit.start)),
  ]);
  widget.pushUndoStop();
}

function takeOver(widget: editor.ICodeEditor, model: editor.ITextModel, handover: Handover): void {
  const [first, ...later] = [...handover.history, handover.code];
  loadInto(model, first);
  for (const version of later) replaceIn(widget, model, version);
  const [anchor, caret] = [handover.anchor, handover.caret].map((at) => model.getPositionAt(at));
  widget.setSelection(Selection.fromPositions(anchor, caret));
  // Monaco knows how far it can scroll sideways only once it has drawn the lines.
  widget.setScrollTop(handover.scrollTop);
  widget.render(true);
  widget.setScrollLeft(handover.scrollLeft);
  if (handover.focused) widget.focus();
  widget.render(true);
}

/** Keeps Monaco's theme and font in step with the page's. Returns a way to stop. */
function followPage(widget: editor.ICodeEditor, host: HTMLElement): () => void {
  const theme = new MutationObserver(usePageTheme);
  theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  // CSS tells no one when a variable changes, but a box one em wide changes size with it.
  const ruler = host.appendChild(document.createElement('div'));
  ruler.className = 'editor-ruler';
  const size = new ResizeObserver(() => widget.updateOptions(fontOf(host)));
  size.observe(ruler);
  return () => {
    theme.disconnect();
    size.disconnect();
  };
}

export function createMonacoEditor({ view, handover, events, types, options }: Setting): Surface {
  const { language, onTweak } = options;
  const strings = editorStrings[language];
  const host = view.appendChild(document.createElement('div'));
  // Monaco's menus open in this box, and find their colours by its last class.
  host.className = 'editor-monaco code monaco-component';
  host.translate = false;

  let widget: editor.IStandaloneCodeEditor;
  const model = editor.createModel('', LANGUAGE);
  try {
    usePageTheme();
    const ariaLabel = `${strings.label}. ${strings.toLeave.replaceAll('`', '')}`;
    widget = editor.create(host, { ...OPTIONS, ...fontOf(host), model, ariaLabel });
    takeOver(widget, model, handover);
  } catch (error) {
    // Half an editor must not be left on top of the light one.
    host.remove();
    throw error;
  }

  const caretLine = (): number => widget.getPosition()?.lineNumber ?? 1;
  let isLoading = false;
  widget.onDidChangeModelContent(() => isLoading || events.onChange());
  widget.onDidCompositionStart(() => events.onComposing(true));
  widget.onDidCompositionEnd(() => events.onComposing(false));
  // Monaco indents only on lines that it has coloured, and a slow PC can fall behind the typing.
  widget.onKeyDown(() => editor.colorizeModelLine(model, caretLine()));
  const decorations = widget.createDecorationsCollection();
  const stopFollowing = followPage(widget, host);
  const providers = provideTypes(model, types, options);
  const errors = markErrors(model, types, language, events.onTypeErrors);
  if (onTweak) offerTweaks(widget, model, language, onTweak);

  return {
    getCode: () => model.getValue(),
    load(code) {
      isLoading = true;
      loadInto(model, code);
      isLoading = false;
    },
    replace: (code) => replaceIn(widget, model, code),
    showMarks: (marks) => decorations.set(decorationsFor(model, marks)),
    revealLine(line) {
      widget.layout();
      widget.revealLine(line, editor.ScrollType.Immediate);
    },
    caretLine,
    focus: () => widget.focus(),
    dispose() {
      stopFollowing();
      for (const used of [...providers, errors, widget, model]) used.dispose();
    },
  };
}
