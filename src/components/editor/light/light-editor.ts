import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { isForInputMethod } from '#browser/input-method.ts';
import { replacement, type Edit, type Span } from '../edit.ts';
import type { Handover, Marks, Surface, SurfaceEvents } from '../surface.ts';
import { isTooLong } from '../too-long.ts';
import { applyEdit } from './apply-edit.ts';
import { indent, newLine, outdent, typeSymbol } from './indentation.ts';
import { createPainter } from './painter.ts';

const HISTORY_LIMIT = 100;

export interface LightEditor extends Surface {
  handover(): Handover;
  /** Takes it off the page, once Monaco has its place. */
  remove(): void;
}

/** Brings to life the textarea that Editor.astro rendered, with whatever is in it by now. */
export function createLightEditor(root: HTMLElement, events: SurfaceEvents): LightEditor {
  const scroller = findChild(root, '.editor-light');
  const lines = findChild(root, '.editor-lines');
  const textarea = findChild<HTMLTextAreaElement>(root, 'textarea');
  const paint = createPainter(scroller, lines);
  const listeners = new AbortController();
  const { signal } = listeners;
  let code = textarea.value;
  let history = code === textarea.defaultValue ? [] : [textarea.defaultValue];
  let marks: Marks = { strays: [] };
  let isEditing = false;
  // Typing on one line is one step of the history.
  let typingLine: number | undefined;

  function selection(): Span {
    return { start: textarea.selectionStart, end: textarea.selectionEnd };
  }

  function caretLine(): number {
    return textarea.value.slice(0, textarea.selectionEnd).split('\n').length;
  }

  /** The textarea scrolls to its caret before the sheet has grown. The sheet takes that over. */
  function takeOverScroll(): void {
    const { scrollLeft, scrollTop } = textarea;
    if ((!scrollLeft && !scrollTop) || scroller.hasAttribute('data-plain')) return;
    textarea.scrollTo(0, 0);
    scroller.scrollBy(scrollLeft, scrollTop);
  }

  function changed(inputType = ''): void {
    if (textarea.value === code) return;
    const isOneKey = inputType !== '' && Math.abs(textarea.value.length - code.length) === 1;
    const isTyping = isOneKey || inputType === 'insertCompositionText';
    if (inputType === 'historyUndo') {
      const index = history.lastIndexOf(textarea.value);
      if (index >= 0) history.length = index;
    } else if (!isTyping || caretLine() !== typingLine) {
      history = [...history, code].slice(-HISTORY_LIMIT);
    }
    typingLine = isTyping ? caretLine() : undefined;
    code = textarea.value;
    // The strays have moved, and are not looked for again in the middle of a composition.
    paint(code, { ...marks, strays: [] });
    events.onChange();
  }

  function edit(change: Edit): void {
    // One edit of several lines comes as several input events.
    isEditing = true;
    applyEdit(textarea, change);
    isEditing = false;
    changed();
  }

  function revealLine(line: number): void {
    const row = lines.children[line - 1];
    if (!(row instanceof HTMLElement)) return;
    const highest = row.offsetTop - row.offsetHeight;
    const lowest = row.offsetTop + 2 * row.offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.min(highest, Math.max(lowest, scroller.scrollTop));
  }

  function press(key: string): void {
    textarea.focus({ preventScroll: true });
    if (key === 'undo') document.execCommand('undo');
    else if (key === 'indent') edit(indent(code, selection()));
    else edit(typeSymbol(code, selection(), key));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || isForInputMethod(event)) return;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    edit((event.shiftKey ? outdent : indent)(code, selection()));
  }

  // A phone's keyboard sends no usable key events, but it does send these.
  function onBeforeInput(event: InputEvent): void {
    if (isEditing || event.isComposing || !event.cancelable) return;
    if (event.inputType === 'insertLineBreak') {
      event.preventDefault();
      edit(newLine(code, selection()));
      revealLine(caretLine());
      scroller.scrollLeft = 0;
    } else if (event.inputType === 'insertText' && event.data) {
      const change = typeSymbol(code, selection(), event.data);
      if (change.start === textarea.selectionStart && !isTooLong(change.text)) return;
      event.preventDefault();
      edit(change);
    }
  }

  function onInput(event: Event): void {
    if (!isEditing) changed((event as InputEvent).inputType);
  }

  // For editor.css. With `:has()` there, any change to the page would restyle all of it.
  const markTyping = (is: boolean): unknown =>
    document.documentElement.toggleAttribute('data-typing', is);
  markTyping(document.activeElement === textarea);
  textarea.addEventListener('focus', () => markTyping(true), { signal });
  textarea.addEventListener('blur', () => markTyping(false), { signal });
  onLeave(signal, () => markTyping(false));
  textarea.addEventListener('keydown', onKeyDown, { signal });
  textarea.addEventListener('beforeinput', onBeforeInput, { signal });
  textarea.addEventListener('input', onInput, { signal });
  textarea.addEventListener('scroll', takeOverScroll, { signal });
  textarea.addEventListener('compositionstart', () => events.onComposing(true), { signal });
  textarea.addEventListener('compositionend', () => events.onComposing(false), { signal });
  for (const button of root.querySelectorAll<HTMLElement>('.editor-keys [data-key]')) {
    // Taking the focus would close the phone's keyboard.
    button.addEventListener('mousedown', (event) => event.preventDefault(), { signal });
    button.addEventListener('click', () => press(button.dataset.key ?? ''), { signal });
  }
  paint(code, marks);

  return {
    getCode: () => code,
    load(next) {
      textarea.value = next;
      code = textarea.value;
      history = [];
      typingLine = undefined;
      paint(code, marks);
    },
    replace: (next) => edit(replacement(code, next, textarea.selectionEnd)),
    showMarks(next) {
      marks = next;
      paint(code, marks);
    },
    revealLine,
    caretLine,
    focus: () => textarea.focus(),
    dispose: () => listeners.abort(),
    remove: () => scroller.remove(),
    handover() {
      const { start, end } = selection();
      const [anchor, caret] =
        textarea.selectionDirection === 'backward' ? [end, start] : [start, end];
      const { scrollTop, scrollLeft } = scroller;
      const focused = document.activeElement === textarea;
      return { code, history, anchor, caret, scrollTop, scrollLeft, focused };
    },
  };
}
