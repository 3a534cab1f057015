import type { Editor } from '#components/editor/editor.ts';

/**
 * One exercise's use of the lesson's only editor. While another exercise is open, it holds its own
 * code and error mark, so a late verdict or another browser tab cannot touch what is on show.
 */
export class EditorTab implements Omit<Editor, 'dispose'> {
  private editor: Editor | undefined;
  private code: string;
  private errorLine: number | undefined;

  constructor(code: string) {
    this.code = code;
  }

  attach(editor: Editor): void {
    this.editor = editor;
    editor.load(this.code);
    editor.markLine('step', undefined);
    editor.markLine('error', this.errorLine);
  }

  detach(): void {
    this.code = this.getCode();
    this.editor = undefined;
  }

  getCode(): string {
    return this.editor?.getCode() ?? this.code;
  }

  load(code: string): void {
    this.code = code;
    this.editor?.load(code);
  }

  replace(code: string): void {
    this.editor?.replace(code);
  }

  markLine(kind: 'error' | 'step', line: number | undefined): void {
    if (kind === 'error') this.errorLine = line;
    this.editor?.markLine(kind, line);
  }

  focus(): void {
    this.editor?.focus();
  }
}
