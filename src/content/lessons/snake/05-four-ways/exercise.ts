import { aCell, defineExercise } from '#authoring/exercise.ts';
import { sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import type { Cell, Direction } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { captioned, cellPicture } from '../shared/pictures.ts';
import type { PracticeState } from '../shared/practice.ts';
import { randomCell } from '../shared/samples.ts';
import { game } from './scenario.ts';

const [ROWS, COLS] = [4, 6];
const HEAD = { row: 2, col: 3 };

export const exercise = defineExercise<[Cell, Direction], Cell, PracticeState>({
  solution: nextHead,
  returns: aCell,
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'Up', zh: '向上' }, args: [HEAD, 'up'] },
    { about: { en: 'Down', zh: '向下' }, args: [HEAD, 'down'] },
    { about: { en: 'Left', zh: '向左' }, args: [HEAD, 'left'] },
    { about: { en: 'Right', zh: '向右' }, args: [HEAD, 'right'] },
    { about: { en: 'Over the top edge', zh: '走出上边界' }, args: [{ row: 0, col: 1 }, 'up'] },
  ],
  generate: (random): [Cell, Direction] => [
    randomCell(random, ROWS, COLS),
    pick(random, DIRECTIONS),
  ],
  signs: [
    {
      id: 'stops-at-the-edge',
      seen: {
        en: 'Leave the edges alone for now. Above row 0 comes row −1, and a later lesson deals with it.',
        zh: '先不用管边界。第 0 行再往上就是第 −1 行，后面有一课专门处理它。',
      },
      when: (yours, expected) =>
        Math.min(expected.row, expected.col) < 0 && Math.min(yours.row, yours.col) >= 0,
    },
    {
      id: 'stands-still',
      seen: {
        en: 'In this direction the head stays where it is. Each of the four needs its own `if`, spelt exactly.',
        zh: '朝这个方向时，蛇头没有动。四个方向各要一个 `if`，单词也要拼对。',
      },
      when: (yours, _expected, head) => sameCell(yours, head),
    },
    {
      id: 'backwards',
      seen: {
        en: 'The head went the opposite way. Up and left take 1 away; down and right add 1.',
        zh: '蛇头走反了。向上、向左是减 1；向下、向右是加 1。',
      },
      when: (yours, expected, head) =>
        sameCell(yours, { row: 2 * head.row - expected.row, col: 2 * head.col - expected.col }),
    },
    {
      id: 'wrong-axis',
      seen: {
        en: 'The wrong number changed. Up and down change `row`; left and right change `col`.',
        zh: '改错了数。上下改的是 `row`，左右改的是 `col`。',
      },
      when: (yours, expected, head) => (yours.row === head.row) !== (expected.row === head.row),
    },
  ],
  drawGiven: (head, direction) => captioned(cellPicture(ROWS, COLS, head), `'${direction}'`),
  drawResult: (result, other) => cellPicture(ROWS, COLS, result, other),
});
