import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { Dialog } from '#components/site/Dialog.tsx';

interface Props {
  action: string;
  language: Language;
  children: ComponentChildren;
}

/** A button, and the dialog of the same name that it opens. */
export function DialogButton({ action, language, children }: Props): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {action}
      </button>
      {isOpen && (
        <Dialog title={action} language={language} onClose={() => setIsOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
