import writeExcelFile, { type Cell } from 'write-excel-file/universal';

export type Rows = (string | number)[][];

/** Its first row is the headings. */
export interface Sheet {
  name: string;
  rows: Rows;
}

const COLUMN_WIDTH = 16;

/** Text is stored as text, so that 007 keeps its zeros and =1+1 is never worked out. */
function cellOf(value: string | number, isHeading: boolean): Cell {
  if (value === '') return null;
  if (typeof value === 'number') return { value, type: Number };
  const style = isHeading ? ({ fontWeight: 'bold', wrap: true } as const) : {};
  return { value, type: String, format: '@', ...style };
}

export function workbookOf(sheets: Sheet[]): Promise<Blob> {
  return writeExcelFile(
    sheets.map(({ name, rows }) => ({
      sheet: name,
      data: rows.map((row, at) => row.map((value) => cellOf(value, at === 0))),
      columns: rows[0].map(() => ({ width: COLUMN_WIDTH })),
      stickyRowsCount: 1,
    })),
  ).toBlob();
}
