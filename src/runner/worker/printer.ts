import { asCode, MAX_TEXT, shorten } from '#common/values.ts';
import { MAX_LOG_LINES, NOTHING_PRINTED, type Printed } from '../protocol/printed.ts';

/** Collects what console.log prints, up to the cap. */
export class Printer {
  private printed: Printed = { lines: [], dropped: 0 };

  log = (values: unknown[], line: number): void => {
    if (this.printed.lines.length >= MAX_LOG_LINES) {
      this.printed.dropped++;
      return;
    }
    const parts: string[] = [];
    let length = 0;
    for (const value of values) {
      const part = typeof value === 'string' ? shorten(value) : asCode(value);
      parts.push(part);
      length += part.length + 1;
      if (length > MAX_TEXT + 1) break;
    }
    this.printed.lines.push({ line, text: shorten(parts.join(' ')) });
  };

  /** Hands over all that was printed, and starts again from `earlier`. */
  take(earlier = NOTHING_PRINTED): Printed {
    const taken = this.printed;
    this.printed = { ...earlier, lines: [...earlier.lines] };
    return taken;
  }
}
