/** What a line such as `No.,Y坐标,X坐标` says about the lines under it. */
export interface Heading {
  /** The place of each column, counted from 0. */
  x: number;
  y: number;
  count: number;
  /** Missing when only spaces part the columns. */
  separator?: string;
}

/** `x`, `X (units)`, `pos_x`, `centreX` and `X坐标` all name x, and `横坐标` does too. */
function axesIn(text: string): string {
  const words = text.replace(/([a-z])([A-Z])|([XY])(?=[A-Z][a-z])/g, '$1$3 $2').toLowerCase();
  const names = words.replace(/横(坐标|轴)/g, ' x ').replace(/纵(坐标|轴)/g, ' y ');
  return (names.match(/[a-z]+/g) ?? []).filter((word) => word === 'x' || word === 'y').join('');
}

/** The cells of a line. A separator between quotes is part of its cell. */
export function cellsOf(line: string, separator: string | undefined): string[] {
  if (!separator) return line.trim().split(/\s+/);
  const cells = [''];
  for (const [index, part] of line.split('"').entries()) {
    const [first, ...others] = index % 2 === 1 ? [part] : part.split(separator);
    cells[cells.length - 1] += first;
    cells.push(...others);
  }
  return cells.map((cell) => cell.trim());
}

export function headingIn(line: string): Heading | undefined {
  const separator = ['\t', ';', ',', '、', '/'].find((mark) => line.includes(mark));
  const cells = cellsOf(line, separator);
  const axes = cells.map(axesIn);
  const [x, y] = ['x', 'y'].map((axis) => axes.indexOf(axis));
  if (x < 0 || y < 0 || axes.join('').length !== 2) return undefined;
  return { x, y, count: cells.length, separator };
}

export function mentionsYFirst(line: string): boolean {
  return /^y+x/.test(axesIn(line));
}
