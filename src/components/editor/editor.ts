import type { Language } from '#common/words.ts';

/** What TypeScript finds in one version of the code. Only Monaco knows. */
export interface TypeErrors {
  source: string;
  errors: { line: number; message: string }[];
}

export interface EditorOptions {
  language: Language;
  /** Ambient TypeScript for the types and functions that the code on show is given. */
  declarations(): string;
  /** A page has room for one Monaco. */
  staysLight?: boolean;
  /** While this is true, Monaco is neither fetched nor swapped in. */
  isBusy?(): boolean;
  /** Called at once for every edit that the reader makes, and for `replace`. */
  onChange(code: string): void;
  /** Called after `onChange`, when the edit was the editor's own mending of punctuation. */
  onMended?(): void;
  onTypeErrors?(found: TypeErrors): void;
  /** Given this, Monaco lets numbers be dragged and colours picked. It follows each such edit. */
  onTweak?(): void;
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
