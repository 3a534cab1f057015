import Papa from 'papaparse';
import type { Rows } from './xlsx.ts';

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Pupils' numbers such as 007, 3-12 or an 18-digit one, which Excel would change. */
const CHANGED_NUMBER = /^(0\d+|\d{12,}|\d+([-/:.e]\d+)+)$/;
const NEEDS_APOSTROPHE = new RegExp(`${FORMULA.source}|${CHANGED_NUMBER.source}`, 'i');

/** A table as Excel wants it. Without the byte-order mark, Excel garbles Chinese. */
export function csvForExcel(rows: Rows): string {
  return `\uFEFF${Papa.unparse(rows, { newline: '\r\n', escapeFormulae: NEEDS_APOSTROPHE })}\r\n`;
}
