import type { Words } from '#common/words.ts';
import type { Row } from './ring-rows.ts';

function about(row: Row, en: string, zh: string): Words {
  const text = row.text.replaceAll('`', "'").replace(/\p{Cc}/gu, ' ');
  const shown = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  return { en: `Line ${row.line} (“${shown}”) ${en}`, zh: `第 ${row.line} 行（“${shown}”）${zh}` };
}

const NEEDS = {
  en: 'The ring needs 104 numbers: an x and a y for each of its 52 squares.',
  zh: '环道有 52 格，每格一个 x、一个 y，共需 104 个数。',
};

/** What can be wrong with a ring file, and how to mend it. */
export const PROBLEMS = {
  empty: { en: `The file is empty. ${NEEDS.en}`, zh: `文件是空的。${NEEDS.zh}` },

  onlyTitles: (row: Row): Words =>
    about(
      row,
      `was taken for a title, and no line of numbers follows. ${NEEDS.en}`,
      `被当成了标题，后面没有找到写着数字的行。${NEEDS.zh}`,
    ),

  notANumber: (row: Row): Words =>
    about(row, 'is not a number. Write one such as 2.5.', '不是数字，请写成 2.5 这样的数。'),

  comma: (row: Row): Words =>
    about(
      row,
      'has a comma that could be a separator or a decimal mark. Write decimals with a point, as in 2.5, and give each number its own line.',
      '里的逗号既可能是分隔符，也可能是小数点。小数请写成 2.5 这样，每个数单独占一行。',
    ),

  crowded: (row: Row): Words =>
    about(
      row,
      `has ${row.numbers.length} numbers. A line holds one number, or one x and its y.`,
      `有 ${row.numbers.length} 个数。每行只能写一个数，或者一对 x 和 y。`,
    ),

  extraText: (row: Row): Words =>
    about(
      row,
      'has words after its numbers. Delete them, or name the columns in a first line such as x,y,note.',
      '的数字后面还有文字。请删掉文字，或者在第一行写上各列的名称，如 x,y,备注。',
    ),

  overflows: (row: Row): Words =>
    about(
      row,
      'has more columns than the heading. Write decimals with a point, and put quotes round a note that has a comma.',
      '的列数比表头多。小数请写成 2.5 这样，带逗号的备注请加上引号。',
    ),

  yFirst: (row: Row): Words =>
    about(
      row,
      'names y before x, so the order is unclear. Write one pair on each line under the heading x,y or y,x, or delete this line if x comes first.',
      '先写 y 后写 x，看不出数字的顺序。请用 x,y 或 y,x 作表头，每行写一对；如果本来就是 x 在前，删掉这一行即可。',
    ),

  halfAPair: (row: Row): Words => about(row, 'has an x without its y.', '只有 x，缺少 y。'),

  offBoard: (row: Row): Words =>
    about(
      row,
      'is off the board. Use numbers from 0 to 17.',
      '超出了棋盘，请用 0 到 17 之间的数。',
    ),

  tooMany: (row: Row): Words =>
    about(row, `goes past the 104th number. ${NEEDS.en}`, `已经超过了第 104 个数。${NEEDS.zh}`),

  // A slip in the first number makes it look like a title, so say which line was passed over.
  tooFew: (last: Row, count: number, title?: Row): Words => {
    const hint = title ? about(title, 'was taken for a title.', '被当成了标题。') : null;
    return {
      en: `The file ends at line ${last.line}, at number ${count}. ${NEEDS.en}${hint ? ` ${hint.en}` : ''}`,
      zh: `文件到第 ${last.line} 行就结束了，只有 ${count} 个数。${NEEDS.zh}${hint?.zh ?? ''}`,
    };
  },
};
