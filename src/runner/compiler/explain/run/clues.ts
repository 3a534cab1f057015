import type { Clue, Problem } from '../../../protocol/fault.ts';
import { linesOf } from '../../compile/lines.ts';
import { code, tell, type Message } from '../message.ts';

export const NOT_A_NUMBER = tell(
  'not-a-number',
  [
    'This line came to `NaN`, which means “not a number”.',
    '这一行算出了 `NaN`，意思是“不是一个数”。',
  ],
  [
    'That usually comes of doing sums with `undefined`, with words, or `0 / 0`. Use `console.log` to see each value on the line.',
    '常见的原因是拿 `undefined` 或文字做计算，或者算了 `0 / 0`。用 `console.log` 看看这一行的每个值。',
  ],
);

function badIndex({
  kind,
  array,
  index,
  length,
}: Exclude<Clue, { kind: 'not-a-number' }>): Message {
  const name = code(array);
  if (kind === 'fraction-index') {
    const shown = Number(index.toPrecision(4));
    const fraction = Number.isInteger(shown) ? index : shown;
    return tell(
      'fraction-index',
      [
        `This line uses \`${fraction}\` as an index of ${name}, but an index must be a whole number.`,
        `这一行用 \`${fraction}\` 作 ${name} 的下标，可是下标必须是整数。`,
      ],
      ['Round it down with `Math.floor(…)`.', '用 `Math.floor(…)` 向下取整。'],
    );
  }
  if (length === 0) {
    return tell(
      'empty-array',
      [
        `This line uses index \`${index}\` of ${name}, but ${name} is still empty: its length is 0.`,
        `这一行用到了 ${name} 的下标 \`${index}\`，可是 ${name} 还是空的，长度为 0。`,
      ],
      [
        'Put something there first. A grid needs each row made before a cell can go in it.',
        '要先往里添加元素。网格要先建好每一行，才能往格子里填数。',
      ],
    );
  }
  return tell(
    index < 0 ? 'negative-index' : 'past-end',
    [
      `This line uses index \`${index}\` of ${name}. Its length is ${length}, so its indexes run from 0 to ${length - 1}.`,
      `这一行用到了 ${name} 的下标 \`${index}\`。它的长度是 ${length}，下标只能从 0 到 ${length - 1}。`,
    ],
    index < 0
      ? [
          'Check the sum that gives the index, or test for the edge first.',
          '检查算下标的式子，或者先判断是不是到了边上。',
        ]
      : [
          'Counting starts at 0. Check how the index is worked out, and how far it can go.',
          '下标从 0 数起。检查这个下标是怎么算出来的，最大会到多少。',
        ],
  );
}

export function explainClue(clue: Clue): Problem {
  return { ...(clue.kind === 'not-a-number' ? NOT_A_NUMBER : badIndex(clue)), line: clue.line };
}

/** For a result of the right shape that was wrong: the first clue that looks like an accident. */
export function explainClues(clues: Clue[], source: string): Problem | undefined {
  const lines = linesOf(source);
  // Code that looks over an edge on purpose deals with the `undefined` on the same line.
  const isMeant = ({ kind, line }: Clue): boolean =>
    kind === 'past-end' && /\?\.|\?\?|undefined|\]\s*\|\|\s*[\d[]/.test(lines[line - 1] ?? '');
  const clue = clues.find((each) => !isMeant(each));
  return clue && explainClue(clue);
}
