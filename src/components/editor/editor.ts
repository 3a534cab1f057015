import type { Language } from '#common/words.ts';

export interface EditorOptions {
  language: Language;
  /** Ambient TypeScript for the lesson's own types and given functions. */
  declarations: string;
  /** Called at once for every edit that the reader makes, and for `replace`. */
  onChange(code: string): void;
  onRun(): void;
}

export interface Editor {
  getCode(): string;
  /** Shows other code, such as a saved draft. It is not an edit, and cannot be undone. */
  load(code: string): void;
  /** Replaces the code as one edit that Ctrl+Z undoes. */
  replace(code: string): void;
  /** Marks one line, from 1, and scrolls it into view inside the editor. Undefined clears it. */
  markLine(kind: 'error' | 'step', line: number | undefined): void;
  focus(): void;
  dispose(): void;
}
