import type { Words } from '#common/words.ts';
import { BOARD_UNITS, RING } from './geometry.ts';
import { mentionsYFirst } from './ring-heading.ts';
import { PROBLEMS } from './ring-problems.ts';
import { rowsOf, type Row } from './ring-rows.ts';

export const RING_FILE = 'RingXY.txt';

/** The classic board as its file has it: x, then y, for each square in turn. */
export const CLASSIC_LINES = RING.flatMap(({ centre }) => [String(centre.x), String(centre.y)]);

export type RingFile = { ok: true; lines: string[] } | { ok: false; problem: Words };

/** Windows line ends, because older versions of Notepad show anything else as one long line. */
export function writeRingFile(lines: string[]): string {
  return lines.map((line) => `${line}\r\n`).join('');
}

/** Tidies a file as people really save it into 104 clean lines, or says what is wrong with it. */
export function readRingFile(text: string): RingFile {
  const { titles, heading, rows } = rowsOf(text, CLASSIC_LINES.length + 1);
  const problem = problemWith(rows, titles);
  if (problem) return { ok: false, problem };
  const isTable = !!heading && rows.every((row) => row.numbers.length === 2);
  const unclear = isTable ? undefined : titles.find((title) => mentionsYFirst(title.text));
  if (unclear) return { ok: false, problem: PROBLEMS.yFirst(unclear) };
  const lines = rows.flatMap((row) => row.numbers).map(String);
  return { ok: true, lines: isTable && heading.y < heading.x ? swapped(lines) : lines };
}

function swapped(lines: string[]): string[] {
  return lines.map((_, at) => lines[at % 2 === 0 ? at + 1 : at - 1]);
}

/** Whether most of a ring is the classic one with x and y the wrong way round. */
export function looksSwapped(lines: string[]): boolean {
  const matching = swapped(lines).filter((line, at) => line === CLASSIC_LINES[at]);
  return matching.length > CLASSIC_LINES.length / 2;
}

function hasTextAfterPair({ text }: Row): boolean {
  return /^([\d.]+[\s,;]+){2,}\p{L}/u.test(text);
}

function problemWith(rows: Row[], titles: Row[]): Words | null {
  // `2,5` is a pair only in a file of pairs. Among single numbers it may well mean 2.5.
  const commaPairs = rows.filter((row) => row.commaSeparated).length;
  const isPairFile = commaPairs === rows.filter((row) => row.numbers.length > 0).length;
  const commasSeparate = isPairFile && rows.length < RING.length * 1.5;

  let count = 0;
  for (const [index, row] of rows.entries()) {
    const { numbers } = row;
    if (row.overflows) return PROBLEMS.overflows(row);
    if (row.doubtful && (numbers.length > 2 || !commasSeparate)) return PROBLEMS.comma(row);
    if (numbers.length === 0 && hasTextAfterPair(row)) return PROBLEMS.extraText(row);
    if (numbers.length === 0) return PROBLEMS.notANumber(row);
    if (numbers.length > 2) return PROBLEMS.crowded(row);
    if (numbers.length === 2 && count % 2 === 1) return PROBLEMS.halfAPair(rows[index - 1]);
    if (numbers.some((value) => value < 0 || value > BOARD_UNITS)) return PROBLEMS.offBoard(row);
    count += numbers.length;
    if (count > CLASSIC_LINES.length) return PROBLEMS.tooMany(row);
  }
  if (count === 0) return titles.length > 0 ? PROBLEMS.onlyTitles(titles[0]) : PROBLEMS.empty;
  if (count === CLASSIC_LINES.length) return null;
  return PROBLEMS.tooFew(rows[rows.length - 1], count, titles[titles.length - 1]);
}
