import type { Span } from './edit.ts';
import type { Editor, TypeErrors } from './editor.ts';

/** What the light editor and Monaco both do. `createEditor` adds what they share. */
export interface Surface extends Omit<Editor, 'markLine'> {
  showMarks(marks: Marks): void;
  revealLine(line: number): void;
  caretLine(): number;
}

export interface Marks {
  error?: number;
  step?: number;
  strays: Span[];
}

export interface SurfaceEvents {
  onChange(): void;
  /** The reader started or finished composing text with an input method. */
  onComposing(composing: boolean): void;
  onTypeErrors?(found: TypeErrors): void;
}

/** All that the reader would miss if it did not cross from the light editor to Monaco. */
export interface Handover {
  code: string;
  /** Earlier versions for Ctrl+Z to go back through, oldest first. */
  history: string[];
  anchor: number;
  caret: number;
  scrollTop: number;
  scrollLeft: number;
  focused: boolean;
}

/** Puts Monaco into `view`, showing what the light editor showed. */
export type Mount = (view: HTMLElement, handover: Handover, events: SurfaceEvents) => Surface;
