/**
 * Changes to a text, each made at the text's original positions. magic-string does the same, but
 * its source maps would add 11 kB to what a reader downloads before their first Run.
 */
export class Rewrite {
  readonly original: string;
  private readonly characters: string[];
  /** At each position: what closes the text before it, then what opens the text after it. */
  private readonly closing: string[];
  private readonly opening: string[];

  constructor(original: string) {
    this.original = original;
    this.characters = [...original.split(''), ''];
    this.closing = this.characters.map(() => '');
    this.opening = [...this.closing];
  }

  replace(from: number, to: number, text = ''): void {
    if (from < to) this.characters.fill('', from, to)[from] = text;
  }

  /** Goes in front of all that has been opened there. */
  open(at: number, text: string): void {
    this.opening[at] = text + this.opening[at];
  }

  /** Goes after all that has been closed there. */
  close(at: number, text: string): void {
    this.closing[at] += text;
  }

  /** Later wraps enclose earlier ones. */
  wrap({ start, end }: { start: number; end: number }, before: string, after: string): void {
    this.open(start, before);
    this.close(end, after);
  }

  /** What stands at each of the original's positions. */
  pieces(): string[] {
    return this.characters.map((text, at) => this.closing[at] + this.opening[at] + text);
  }
}
