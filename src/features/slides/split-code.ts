import { packBlocks } from './slide.ts';

type Fits = (lines: number[]) => boolean;

/** The indentation of a line that begins a statement, or the comment above one. */
function depthOf(lines: string[], index: number): number | undefined {
  const depth = lines[index].search(/\S/);
  if (depth < 0 || /^\s*[)\]}]/.test(lines[index])) return undefined;
  return /(^|[;}])\s*$/.test(lines[index - 1] ?? '') ? depth : undefined;
}

/** Cuts a run that is too long into its outermost statements, and those that are too long in turn. */
function piecesOf(lines: string[], run: number[], fits: Fits): number[][] {
  if (fits(run)) return [run];
  const depths = run.map((index, at) => (at > 0 ? depthOf(lines, index) : undefined));
  const outermost = Math.min(...depths.filter((depth) => depth !== undefined));
  if (outermost === Infinity) return run.map((index) => [index]);
  const starts = [...run.keys()].filter((at) => at === 0 || depths[at] === outermost);
  return starts.flatMap((start, at) => piecesOf(lines, run.slice(start, starts[at + 1]), fits));
}

/** The line numbers for each slide. A function or a loop is parted only if no slide could hold it. */
export function splitCode(lines: string[], fits: Fits): number[][] {
  const pieces = piecesOf(lines, [...lines.keys()], fits);
  return packBlocks(pieces, (run) => fits(run.flat())).map((run) => run.flat());
}
