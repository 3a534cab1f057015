/** Finds pupils' numbers and names in a table, as teachers really keep one. */
import Papa from 'papaparse';
import { MAX_LIST_BYTES, MAX_PUPILS } from '#common/class-limits.ts';
import { describeSize, isLargerThan } from '#common/limits.ts';
import { refuse, type Reading } from '../reading.ts';
import { tidyName } from '../tidy-name.ts';
import type { Listed } from './names.ts';

/** `skipped` is each row that was taken for a title, a heading or a note. */
export type ListReading = Reading<{ list: Listed[]; skipped: string[] }>;

type Row = string[];

interface Columns {
  /** Several where first and last names are apart. */
  names: number[];
  number?: number;
}

/** Commas come last, since names have them too. */
const DELIMITERS = ['\t', ';', '；', ',', '，'];
/** "Lee, Ann" is one cell: no spreadsheet puts a space after its delimiter. */
const SURNAME_FIRST = /^[^\d\t;,]+, [^\d\t;,]+$/;
/** Such as 2.02601E+11. The other digits are gone. */
const SHORTENED = /^\d([.,]\d+)?E\+\d+$/i;
const MOST_COLUMNS = 50;
/** Titles, headings and notes, beside the pupils' own rows. */
const SPARE_ROWS = 100;
const NAME_HEADING =
  /^((pupil|student|full)('?s)?)?names?$|^(pupil|student)s?$|^(学生)?(姓名|名字)$|^学生$/;
const FIRST_NAME = /^(first|given|fore)name$/;
const LAST_NAME = /^(last|family|sur)name$/;
/** The likeliest first: a row's serial number is a pupil's only if there is no other. */
const NUMBER_HEADINGS = [
  /^(学号|学籍号|考号|(pupil|student|roll)(id|no|number)|id)$/,
  /^(座位?号|编号|号码|number)$/,
  /^(序号|no|nr|#)$/,
];
const TITLE = /名单|名册|名录|\b(class|list|register|roster)\b/i;
const NOTE = /^(合计|总计|共\s*\d|备注|班主任|制表|total\b)/i;

const isNumber = (cell: string): boolean =>
  /^[A-Z]{0,4}[-\d./ ]*\d[A-Z]?\.?$/i.test(cell) || SHORTENED.test(cell);
const heading = (cell: string): string => cell.toLowerCase().replace(/[\s._:]/g, '');

/** "12 Li Ming", typed with no delimiter. */
function splitAtNumber([cell]: Row): Row {
  const [, number, name] = /^(\d+)[.、\s]\s*(\D.*)$/.exec(cell) ?? [];
  const [, before, after] = /^(\D+) (\d+)$/.exec(cell) ?? [];
  return name ? [number, name] : [after ?? '', before ?? cell];
}

function rowsIn(text: string): Reading<{ rows: Row[] }> {
  const lines = text.split('\n').filter((line) => line.trim());
  const split = lines.filter((line) => !SURNAME_FIRST.test(line));
  // A title has none, so the delimiter is the one that the most lines have.
  const counts = DELIMITERS.map((mark) => split.filter((line) => line.includes(mark)).length);
  const most = Math.max(...counts);
  const delimiter = most * 2 >= lines.length ? DELIMITERS[counts.indexOf(most)] : '\t';
  const { data, errors } = Papa.parse<Row>(text, { delimiter, newline: '\n' });
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].index).split('\n').length;
    return refuse({
      en: `Line ${line} has a quotation mark (") that is out of place. Delete it.`,
      zh: `第 ${line} 行有一个多余的引号（"），请把它删掉。`,
    });
  }
  const rows = data
    // Excel writes ="007" or '007 to keep the zeros.
    .map((row) => row.map((cell) => tidyName(cell.normalize('NFKC').replace(/^'|^="(.*)"$/, '$1'))))
    .filter((row) => row.some(Boolean));
  return { ok: true, rows: rows.every((row) => row.length === 1) ? rows.map(splitAtNumber) : rows };
}

function columnsNamedIn(row: Row): Columns | undefined {
  const find = (pattern: RegExp): number => row.findIndex((cell) => pattern.test(heading(cell)));
  const parts = [find(FIRST_NAME), find(LAST_NAME)];
  const names = parts.includes(-1) ? [find(NAME_HEADING)] : parts;
  const number = NUMBER_HEADINGS.map(find).find((column) => column >= 0);
  return names.includes(-1) ? undefined : { names, number };
}

export function hasHeadings(rows: Row[]): boolean {
  return rows.some(columnsNamedIn);
}

/** A list made to fit one page has its blocks side by side. This puts them one under another. */
function stacked(rows: Row[]): Row[] {
  const top = rows.findIndex(columnsNamedIn);
  const headings = rows[top]?.slice(0, MOST_COLUMNS) ?? [];
  const first = headings.find(Boolean);
  const starts = [...headings.keys()].filter((column) => headings[column] === first);
  const blocks = starts.map((start, at) =>
    rows.slice(top).map((row) => row.slice(start, starts[at + 1])),
  );
  if (blocks.length < 2 || !blocks.every(([row]) => columnsNamedIn(row))) return rows;
  return [...rows.slice(0, top), ...blocks.flat().filter((row) => row.some(Boolean))];
}

/** Names and numbers differ from row to row, where a class or a sex does not. */
function mostVaried(rows: Row[], fits: (cell: string) => boolean): number | undefined {
  const width = Math.max(...rows.map((row) => row.length));
  const variety = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => {
    const cells = rows.map((row) => row[column] ?? '').filter((cell) => cell && fits(cell));
    return cells.length * 2 >= rows.length ? new Set(cells).size : 0;
  });
  const most = Math.max(...variety);
  return most > 0 ? variety.indexOf(most) : undefined;
}

function pupilsIn(rows: Row[]): Map<Row, Listed> {
  const headings = rows.findIndex(columnsNamedIn);
  const named = headings < 0 ? undefined : columnsNamedIn(rows[headings]);
  const body = rows.slice(headings + 1).filter((row) => !columnsNamedIn(row));
  const names = named?.names ?? [mostVaried(body, (cell) => !isNumber(cell)) ?? -1];
  const number = named?.number ?? mostVaried(body, isNumber) ?? -1;
  const pupils = new Map<Row, Listed>();
  for (const row of body) {
    const name = tidyName(names.map((column) => row[column] ?? '').join(' '));
    const pupil = { number: row[number] ?? '', name };
    const isTitle =
      !named &&
      pupils.size === 0 &&
      (number < 0 ? TITLE.test(name) : !isNumber(pupil.number) || TITLE.test(name));
    const isNote = NOTE.test(row.find(Boolean) ?? '');
    if (/\p{L}/u.test(name) && !isTitle && !isNote) pupils.set(row, pupil);
  }
  return pupils;
}

const TOO_MANY = refuse({
  en: `This list is too long: a class holds ${MAX_PUPILS} pupils at most.`,
  zh: `名单太长了：一个班最多 ${MAX_PUPILS} 人。`,
});

export function parseClassList(text: string): ListReading {
  if (isLargerThan(text, MAX_LIST_BYTES)) {
    const limit = describeSize(MAX_LIST_BYTES);
    return refuse({
      en: `This list is too large: the limit is ${limit}.`,
      zh: `名单太大了，上限是 ${limit}。`,
    });
  }
  const table = rowsIn(text.replace(/^\uFEFF?(sep=.$)?/m, '').replace(/\r\n?/g, '\n'));
  if (!table.ok) return table;
  if (table.rows.length > MAX_PUPILS + SPARE_ROWS) return TOO_MANY;
  const rows = stacked(table.rows);
  const pupils = pupilsIn(rows);
  if (pupils.size > MAX_PUPILS) return TOO_MANY;
  if (pupils.size === 0) {
    return refuse({
      en: 'No names were found. Put one pupil on each line.',
      zh: '没有找到姓名。请每行写一名学生。',
    });
  }
  const list = [...pupils.values()];
  const cut = list.find(({ number }) => SHORTENED.test(number));
  if (cut) {
    return refuse({
      en: `Excel has shortened ${cut.name}’s number to ${cut.number}. Load the .xlsx file itself, or format that column as Number with no decimal places and copy it again.`,
      zh: `Excel 把${cut.name}的学号缩写成了 ${cut.number}。请直接载入 .xlsx 文件，或者把那一列设成没有小数的“数值”格式后重新复制。`,
    });
  }
  const skipped = rows
    .filter((row) => !pupils.has(row))
    .map((row) => row.filter(Boolean).join(' '));
  return { ok: true, list, skipped };
}
