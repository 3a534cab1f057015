import Papa from 'papaparse';
import { MAX_LIST_BYTES } from '#common/class-limits.ts';
import { refuse, type Reading } from '../reading.ts';
import { isGarbled, readTextFile, type Encoding } from '../text-file.ts';

const NOT_A_TABLE = refuse({
  en: 'This is not an .xlsx, .csv or .txt file that can be read. Open it in Excel, copy the columns, and paste them here.',
  zh: '这不是能读取的 .xlsx、.csv 或 .txt 文件。请用 Excel 打开它，复制那几列，再粘贴到这里。',
});

async function readWorkbook(file: File): Promise<Reading<{ text: string }>> {
  try {
    const { readSheet } = await import('read-excel-file/universal');
    const rows = await readSheet(file, { parseNumber: (digits) => digits });
    return { ok: true, text: Papa.unparse(rows, { delimiter: '\t', newline: '\n' }) };
  } catch {
    return NOT_A_TABLE;
  }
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
