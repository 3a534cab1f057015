import { cellsOf, headingIn, type Heading } from './ring-heading.ts';

/** One line of a ring file that has something on it. */
export interface Row {
  /** Counted from 1, as an editor counts them. */
  line: number;
  text: string;
  /** Empty when the line is not made of numbers. */
  numbers: number[];
  commaSeparated: boolean;
  /** Whether its commas could just as well be decimal marks. */
  doubtful: boolean;
  /** Whether it has more cells than its heading, so that nothing shows which are x and y. */
  overflows?: boolean;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_LINE = 200;
const MOST_TITLES = 10;

interface Rows {
  titles: Row[];
  /** The last title that names the columns. */
  heading?: Heading;
  rows: Row[];
}

/** The lines of words at the top of a file, and up to `most` of the lines after them. */
export function rowsOf(file: string, most: number): Rows {
  const titles: Row[] = [];
  const rows: Row[] = [];
  let heading: Heading | undefined;
  let table: Heading | undefined;
  for (const [index, raw] of file.split(/\r\n|\r|\n/).entries()) {
    const line = plain(raw);
    const text = tidied(line);
    if (text === '' || text.startsWith('```')) continue;
    const row = rowOf(text, index + 1);
    if (rows.length === 0 && titles.length < MOST_TITLES && isTitle(row, !!heading)) {
      titles.push(row);
      heading = headingIn(line) ?? heading;
      continue;
    }
    if (rows.length === 0 && heading && isWideTable(heading, line)) table = heading;
    rows.push(table ? inTable(table, line, row) : row);
    if (rows.length === most) break;
  }
  // Titles that are written just like the first bad line were meant as numbers too.
  const first = titles.findIndex((title) => rows[0] && patternOf(title) === patternOf(rows[0]));
  if (first >= 0 && rows[0].numbers.length === 0) rows.unshift(...titles.splice(first));
  return { titles, heading, rows };
}

/** `n/a,5.5` and `1.5,5.5,checked` are lines of numbers with something else in them. */
function isTitle({ text, numbers }: Row, isUnderHeading: boolean): boolean {
  const cells = text.split(/[,;\t]/).map((cell) => NUMBER.test(cell.trim()));
  const hasPair = cells.filter(Boolean).length >= (cells.length === 2 || isUnderHeading ? 1 : 2);
  const opensWithPair = /^[\d.,]+\s+[\d.,]+\s/.test(text);
  return numbers.length === 0 && !hasPair && !opensWithPair && /[^\d…]/.test(text);
}

function patternOf({ text }: Row): string {
  return text.replace(/[\d.]+/g, '0').replace(/\p{L}+/gu, 'a');
}

/** A title can mention x and y without being a heading, so the first line of numbers must fit it. */
function isWideTable({ x, y, count, separator }: Heading, firstLine: string): boolean {
  return count > 2 && cellsOf(firstLine, separator).length > Math.max(x, y);
}

/** Only the two columns that the heading names are read, in their order. */
function inTable({ x, y, count, separator }: Heading, line: string, row: Row): Row {
  const cells = cellsOf(line, separator);
  const pair = cells.filter((_, column) => column === x || column === y);
  const read = rowOf(pair.map(tidied).join(';'), row.line);
  const numbers = read.numbers.length === 2 ? read.numbers : [];
  const overflows = !!separator && cells.slice(count).some(Boolean);
  return { ...row, numbers, commaSeparated: false, doubtful: false, overflows };
}

/** NFKC makes full-width digits, commas and spaces into plain ones. */
function plain(line: string): string {
  return line.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

function tidied(line: string): string {
  const text = line.trim();
  if (text.length > LONGEST_LINE) return `${text.slice(0, LONGEST_LINE)}…`;
  return text
    .replaceAll('。', '.')
    .replaceAll('、', ',')
    .replaceAll('−', '-')
    .replace(/^([^"]*"[^"]*"[^"]*),|,(?=\s*")/, '$1;') // A comma outside quotes only separates.
    .replaceAll('"', '')
    .replace(/^[\s;]+|[\s,;\p{Cc}]+$/gu, '');
}

function rowOf(text: string, line: number): Row {
  // Where tabs, semicolons or spaces part the numbers, a comma is a decimal mark.
  const spaced = text.split(/[\s;]+/);
  const commaSeparated = text.includes(',') && (spaced.length === 1 || /\s,|,\s/.test(text));
  const fields = commaSeparated
    ? text.split(',').map((field) => field.trim())
    : spaced.map((field) => field.replace(',', '.'));
  const numbers = fields.every((field) => NUMBER.test(field)) ? fields.map(Number) : [];
  const doubtful = commaSeparated && numbers.length > 0 && /(^|[\s,])\d+,\d+($|,)/.test(text);
  return { line, text, numbers, commaSeparated, doubtful };
}
