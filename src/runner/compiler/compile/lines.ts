/** Turns a position in `source` into a line, counted from 1 as the editors count. */
export function lineFinder(source: string): (position: number) => number {
  const starts = [0];
  for (const end of source.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  return (position) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= position) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

export function linesOf(source: string): string[] {
  return source.split(/\r\n?|\n/);
}

/** As many spaces as `text` is long, with its line breaks kept. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

export function lineStart(text: string, position: number): number {
  return position > 0 ? text.lastIndexOf('\n', position - 1) + 1 : 0;
}

export function lineEnd(text: string, position: number): number {
  const end = text.indexOf('\n', position);
  return end < 0 ? text.length : end;
}
