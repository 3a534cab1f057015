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
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_LINE = 200;
const MOST_TITLES = 5;

/** The lines of words at the top of a file, and up to `most` of the lines after them. */
export function rowsOf(file: string, most: number): { titles: Row[]; rows: Row[] } {
  const titles: Row[] = [];
  const rows: Row[] = [];
  for (const [index, raw] of file.split(/\r\n|\r|\n/).entries()) {
    const text = tidied(raw);
    if (text === '') continue;
    const row = rowOf(text, index + 1);
    const isTitle = rows.length === 0 && titles.length < MOST_TITLES && isWords(row);
    (isTitle ? titles : rows).push(row);
    if (rows.length === most) break;
  }
  return { titles, rows };
}

/** A pair with one half spoilt, such as `n/a,5.5`, is a mistake and not a title. */
function isWords({ text, numbers }: Row): boolean {
  const halves = text.split(/[,;\t]/);
  const isPair = halves.length === 2 && halves.some((half) => NUMBER.test(half.trim()));
  return numbers.length === 0 && !isPair;
}

function tidied(line: string): string {
  // NFKC makes full-width digits, commas and spaces into plain ones.
  const plain = line
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  if (plain.length > LONGEST_LINE) return `${plain.slice(0, LONGEST_LINE)}…`;
  return plain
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
