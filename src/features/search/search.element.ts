import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { isForInputMethod } from '#browser/input-method.ts';

const TAKES_TYPING = 'input, textarea, select, [contenteditable], .editor, dialog';

defineElement('tgl-search', (root, signal) => {
  const opener = findChild(root, '[data-action="search"]');
  const dialog = findChild<HTMLDialogElement>(root, 'dialog');
  const field = findChild<HTMLInputElement>(dialog, 'input');
  const status = findChild(dialog, '[role="status"]');
  const { loadingText = '', failedText = '' } = root.dataset;
  let started = false;

  // The field is in the page, so nothing typed is lost while the rest loads.
  async function open(): Promise<void> {
    dialog.showModal();
    field.select();
    if (started) return;
    started = true;
    status.textContent = loadingText;
    try {
      await (await import('./results.tsx')).showResults(dialog, signal);
    } catch {
      started = false;
      status.textContent = failedText;
    }
  }

  function close(): void {
    dialog.close();
    // With nothing to hand the focus back to, the hidden field would keep it and take the next key.
    field.blur();
  }

  function onPageKey(event: KeyboardEvent): void {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    const isTyping = event.target instanceof Element && event.target.closest(TAKES_TYPING);
    if (isTyping || opener.getClientRects().length === 0) return;
    event.preventDefault();
    void open();
  }

  function onDialogKey(event: KeyboardEvent): void {
    event.stopPropagation();

    // A search field would use the first Esc to empty itself.
    if (event.key !== 'Escape') return;
    event.preventDefault();
    if (!isForInputMethod(event)) close();
  }

  function onDialogClick({ target }: MouseEvent): void {
    // The backdrop's clicks come from the dialog itself. A link may lead to this very page.
    const leaves = target instanceof Element && target.closest('a, [data-action="close"]');
    if (target === dialog || leaves) close();
  }

  opener.addEventListener('click', open, { signal });
  document.addEventListener('keydown', onPageKey, { signal });
  dialog.addEventListener('keydown', onDialogKey, { signal });
  dialog.addEventListener('click', onDialogClick, { signal });
  dialog.addEventListener('submit', (event) => event.preventDefault(), { signal });
});
