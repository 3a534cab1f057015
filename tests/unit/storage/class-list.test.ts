import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { MAX_LIST_BYTES, MAX_PUPILS } from '#common/class-limits.ts';
import { readListFile } from '#storage/live/class-list-file.ts';
import { parseClassList } from '#storage/live/class-list.ts';
import { CommandSchema } from '#storage/live/requests.ts';
import type { Encoding } from '#storage/text-file.ts';
import { workbookOf } from '#storage/xlsx.ts';
import { stubFileReader } from './file-reader.ts';

stubFileReader();

const THREE = ['007|王伟', '8|Ann Lee', '12|王伟'];
const HAN = /\p{Script=Han}/u;

/** Each pupil as 'number|name', or the message. */
function listIn(text: string): string[] | string {
  const reading = parseClassList(text);
  return reading.ok
    ? reading.list.map(({ number, name }) => `${number}|${name}`)
    : reading.problem.en;
}

describe('a class list', () => {
  const SHAPES = {
    'with nothing else': '007|王伟\n8|Ann Lee\n12|王伟',
    'with the names first': '王伟|007\nAnn Lee|8\n王伟|12\n',
    'with blank rows and columns': '||\n|007|王伟\n||\n\n|8|Ann Lee\n|12|王伟\n||\n',
    'under a title': 'Class 7A|\n007|王伟\n8|Ann Lee\n12|王伟',
    'under a title and headings': 'Autumn 2026\n\nName|No.\n王伟|007\nAnn Lee|8\n王伟|12',
    'as a Chinese register':
      '七（1）班名单|||\n序号|学号|姓　名|性别\n1|007|王伟|男\n2|8|Ann Lee|女\n3|12|王伟|男\n合计||3人|',
    'with more columns and no headings': '7A|007|王伟|M\n7A|8|Ann Lee|F\n7A|12|王伟|F',
    'with first and last names apart': 'ID|Surname|First name\n007||王伟\n8|Lee|Ann\n12||王伟',
    'with headings on each page': '学号|姓名\n007|王伟\n8|Ann Lee\n学号|姓名\n12|王伟',
    'in two blocks, side by side': '学号|姓名||学号|姓名\n007|王伟||12|王伟\n8|Ann Lee|||',
    'in two blocks, with the names first': 'Name|No|Name|No\n王伟|007|王伟|12\nAnn Lee|8||',
    'with guarded zeros, quotes and spaces': '="007"|"王伟"\n\'8| Ann\u00a0 Lee \n１２|王伟',
  };

  it.each(Object.entries(SHAPES))('is read %s, however it was saved', (_, shape) => {
    for (const delimiter of ['\t', ',', ';', '，']) {
      const text = shape.replaceAll('|', delimiter);
      expect(listIn(text), text).toEqual(THREE);
      expect(listIn(`\uFEFF${text.replaceAll('\n', '\r\n')}`), text).toEqual(THREE);
    }
  });

  it.each([
    ['007 王伟\n8. Ann Lee\n12、王伟', THREE],
    ['sep=;\r\n007;王伟\r8;Ann Lee\r12;王伟', THREE],
    ['7A name list\nAnn Lee\n王伟', ['|Ann Lee', '|王伟']],
    ['1,"Lee, Ann"\n2,"Li, Bo"', ['1|Lee, Ann', '2|Li, Bo']],
    ['1;Lee, Ann\n2;Li, Bo', ['1|Lee, Ann', '2|Li, Bo']],
    ['Lee, Ann\nLi, Bo', ['|Lee, Ann', '|Li, Bo']],
    ['1, Ann Lee\n2, Bo Li', ['1|Ann Lee', '2|Bo Li']],
    ['1\tAnn "Nan" Lee\n2\t<b>=1+1', ['1|Ann "Nan" Lee', '2|<b>=1+1']],
  ])('is read from %j', (text, list) => {
    expect(listIn(text)).toEqual(list);
  });

  it('says which rows it left out', () => {
    expect(parseClassList('Class 7A,\nNo,Name\n1,Ann\n2,\nTotal,1')).toMatchObject({
      skipped: ['Class 7A', 'No Name', '2', 'Total 1'],
    });
  });

  it('holds as many pupils as a class does', () => {
    const rows = (count: number) => `No,Name\n${'1,Ann\n'.repeat(count)}`;
    expect(listIn(rows(MAX_PUPILS))).toHaveLength(MAX_PUPILS);
    expect(listIn(rows(MAX_PUPILS + 1))).toContain('1000 pupils at most');
    expect(listIn(rows(100 * MAX_PUPILS))).toContain('1000 pupils at most');
    expect(listIn('王'.repeat(MAX_LIST_BYTES / 2))).toContain('the limit is 2 MB');
  });

  it.each([
    ['', 'No names'],
    ['1\n2\n3', 'No names'],
    ['学号,姓名\n', 'No names'],
    ['Ann\t2.02601E+11\nBo\t2.02601E+11', 'shortened Ann’s number to 2.02601E+11'],
    ['1,Ann\n\n2,"Bo\n3,Cy', 'Line 3 has a quotation mark'],
  ])('is refused if it is %j', (text, message) => {
    expect(listIn(text)).toContain(message);
  });

  it('of any text is one that the server takes, or a message in both languages', async () => {
    const piece = fc.oneof(
      fc.constantFrom('\t', ',', ';', '，', '\n', '\n', '\r', '"', ' ', '\0', '\uFEFF', '\ud800'),
      fc.constantFrom('姓名', '学号', 'Name', 'Surname', 'Forename', '合计', '王伟', '007', '="1"'),
      fc.string({ unit: 'grapheme' }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const reading = parseClassList(pieces.join(''));
      if (reading.ok) {
        const command = { do: 'add-list', classId: '0'.repeat(16), list: reading.list };
        expect(reading.list).not.toEqual([]);
        expect(v.parse(CommandSchema, command)).toEqual(command);
      } else {
        expect(reading.problem).toEqual({
          en: expect.stringMatching(/[a-z]/),
          zh: expect.stringMatching(HAN),
        });
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 500 });
  });
});

describe('a list’s file', () => {
  const TEXT = '007\t王伟\r\n8\tAnn Lee\r\n12\t王伟\r\n';

  async function listInFile(content: BlobPart, name: string, encoding?: Encoding) {
    const reading = await readListFile(new File([content], name), encoding);
    if (!reading.ok) return reading.problem.en;
    return reading.isGarbled ? 'garbled' : listIn(reading.text);
  }

  it.each([
    ['gbk', Buffer.from(TEXT.replaceAll('王伟', '\xcd\xf5\xce\xb0'), 'latin1')],
    ['utf-16le', Buffer.from(TEXT, 'utf16le')],
  ] as const)('in %s is read once that encoding is chosen', async (encoding, bytes) => {
    expect(await listInFile(bytes, '7A.txt')).toBe('garbled');
    expect(await listInFile(bytes, '7A.txt', encoding)).toEqual(THREE);
  });

  it('is read from a CSV with a byte-order mark, and from a workbook', async () => {
    const rows = [['七（1）班名单'], [], ['姓名', '学号'], ['王伟', '007'], ['Ann Lee', 8], []];
    const workbook = await workbookOf([{ name: '7A', rows: [...rows, ['王伟', 12]] }]);
    expect(await listInFile(workbook, '7A.XLSX')).toEqual(THREE);
    expect(await listInFile(`\uFEFF${TEXT.replaceAll('\t', ',')}`, '7A.csv')).toEqual(THREE);
  });

  it('is read from the one sheet that is a list, and never from one of several', async () => {
    const cover = { name: 'Cover', rows: [['Exported on Monday']] };
    const list = (name: string) => ({ name, rows: [['Name'], ['Lee, Ann'], ['Li, Bo']] });
    expect(await listInFile(await workbookOf([cover, list('7A')]), '7.xlsx')).toEqual([
      '|Lee, Ann',
      '|Li, Bo',
    ]);
    expect(await listInFile(await workbookOf([cover, list('7A'), list('7B')]), '7.xlsx')).toContain(
      'several sheets (7A, 7B)',
    );
  });

  it('that cannot be read is explained', async () => {
    expect(await listInFile(TEXT, '7A.xlsx')).toContain('copy the columns');
    expect(await listInFile(TEXT, '7A.xls')).toContain('copy the columns');
    expect(await listInFile(new Uint8Array(MAX_LIST_BYTES + 1), '7A.csv')).toContain('too large');
  });
});
