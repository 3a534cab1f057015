import type { Edit } from '../edit.ts';
import { isTooLong } from '../too-long.ts';

/** Makes an edit as if it were typed. Only `execCommand` keeps the browser's own undo history. */
export function applyEdit(textarea: HTMLTextAreaElement, { start, end, text, select }: Edit): void {
  if (textarea.value.slice(start, end) === text) return;
  const owner = document.activeElement;
  if (owner !== textarea) {
    // Borrow the focus without raising a phone's keyboard.
    textarea.inputMode = 'none';
    textarea.focus({ preventScroll: true });
  }

  textarea.setSelectionRange(start, end);
  // It types a line at a time, which would take minutes for a very long text.
  const typed =
    !isTooLong(text) &&
    document.activeElement === textarea &&
    document.execCommand(text ? 'insertText' : 'delete', false, text);
  if (!typed) textarea.setRangeText(text, start, end, 'end');
  if (select) textarea.setSelectionRange(select.start, select.end);

  if (owner !== textarea) {
    textarea.blur();
    textarea.removeAttribute('inputmode');
    if (owner instanceof HTMLElement) owner.focus({ preventScroll: true });
  }
}
