import Papa from 'papaparse';
import { MAX_LIST_BYTES } from '#common/class-limits.ts';
import { refuse, type Reading } from '../reading.ts';
import { isGarbled, readTextFile, type Encoding } from '../text-file.ts';
import { hasHeadings } from './class-list.ts';

const NOT_A_TABLE = refuse({
  en: 'This is not an .xlsx, .csv or .txt file that can be read. Open it in Excel, copy the columns, and paste them here.',
  zh: '这不是能读取的 .xlsx、.csv 或 .txt 文件。请用 Excel 打开它，复制那几列，再粘贴到这里。',
});

interface Sheet {
  name: string;
  rows: string[][];
}

async function sheetsIn(file: File): Promise<Sheet[]> {
  const { default: readExcelFile } = await import('read-excel-file/universal');
  const sheets = await readExcelFile(file, { parseNumber: (digits) => digits });
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map((cell) => String(cell ?? ''))),
    }))
    .filter(({ rows }) => rows.some((row) => row.some(Boolean)));
}

/** A sheet with a heading for names wins over a cover or a page of notes. */
async function readWorkbook(file: File): Promise<Reading<{ text: string }>> {
  const sheets = await sheetsIn(file).catch(() => []);
  const headed = sheets.filter(({ rows }) => hasHeadings(rows));
  const lists = headed.length > 0 ? headed : sheets;
  if (lists.length === 0) return NOT_A_TABLE;
  if (lists.length > 1) {
    const names = lists.map(({ name }) => name);
    return refuse({
      en: `This file has several sheets (${names.join(', ')}). Copy the columns from the one that you want, and paste them here.`,
      zh: `这个文件里有好几张工作表（${names.join('、')}）。请从需要的那一张里复制那几列，再粘贴到这里。`,
    });
  }
  return { ok: true, text: Papa.unparse(lists[0].rows, { delimiter: '\t', newline: '\n' }) };
}

/** A list's text, for the teacher to see and correct. If `isGarbled`, ask for the encoding. */
export async function readListFile(
  file: File,
  encoding?: Encoding,
): Promise<Reading<{ text: string; isGarbled?: boolean }>> {
  const reading = await readTextFile(file, MAX_LIST_BYTES, encoding);
  if (!reading.ok) return reading;
  if (/\.xlsx$/i.test(file.name)) return readWorkbook(file);
  if (/\.(xls|et|ods|numbers|docx?|pdf|zip)$/i.test(file.name)) return NOT_A_TABLE;
  return { ...reading, isGarbled: !encoding && isGarbled(reading.text) };
}
