import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { myWorkStrings } from '#content/strings/my-work.ts';

interface DropProps {
  choose: string;
  orDrop: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

interface Props extends DropProps {
  language: Language;
  onText(text: string): void;
}

/** The whole page takes a drop: a file that missed a target would replace the page. */
function useFileDrop(onFiles: Props['onFiles']): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const events = ['dragover', 'dragleave', 'drop'] as const;
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    }
    for (const name of events) document.addEventListener(name, handle);
    return () => events.forEach((name) => document.removeEventListener(name, handle));
  }, [onFiles]);
  return hovering;
}

export function FileDrop({ choose, orDrop, multiple, onFiles }: DropProps): JSX.Element {
  const hovering = useFileDrop(onFiles);
  const picker = useRef<HTMLInputElement>(null);

  function takeChosen(): void {
    const files = [...(picker.current?.files ?? [])];
    // So that the same file can be chosen again.
    if (picker.current) picker.current.value = '';
    if (files.length > 0) onFiles(files);
  }
  // Files may have been chosen before the scripts arrived.
  useEffect(takeChosen, []);

  return (
    <label class="intake-drop" data-hovering={hovering || undefined}>
      <input
        ref={picker}
        type="file"
        class="visually-hidden"
        multiple={multiple}
        onChange={takeChosen}
      />
      <span class="button">{choose}</span> {orDrop}
    </label>
  );
}

/** Takes work files by choosing, by dropping, or as pasted text. */
export function Intake({ language, onText, ...drop }: Props): JSX.Element {
  const strings = myWorkStrings[language];
  const box = useRef<HTMLTextAreaElement>(null);

  function takePasted(): void {
    if (!box.current) return;
    onText(box.current.value);
    box.current.value = '';
  }

  return (
    <div class="intake">
      <FileDrop {...drop} />
      <details>
        <summary>{strings.pasteInstead}</summary>
        <textarea ref={box} rows={4} spellcheck={false} aria-label={strings.pasteLabel} />
        <button type="button" class="button" onClick={takePasted}>
          {strings.loadText}
        </button>
      </details>
    </div>
  );
}
