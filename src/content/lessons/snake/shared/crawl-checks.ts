import type { Case, Sign } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';

type Args = [grid: Grid, newHead: Cell];

export function crawlCase(about: Words, snake: string, row: number, col: number): Case<Args> {
  return { about, args: [gridFrom(snake), { row, col }] };
}

export const EMPTY_TARGET_CASES = [
  crawlCase({ en: 'Straight on', zh: '一直向前' }, '....../4321../......', 1, 4),
  crawlCase({ en: 'A turn upwards', zh: '向上转弯' }, '....../54321./......', 0, 4),
  crawlCase({ en: 'A bent snake', zh: '弯着的蛇' }, '..34../.125../...67.', 1, 0),
  crawlCase({ en: 'A snake of two', zh: '只有两节的蛇' }, '..2./..1./....', 2, 2),
];

const countOf = (grid: Grid, value: number): number =>
  grid.flat().filter((each) => each === value).length;

/** Slips that can be made in either form of `crawl`. */
export const CRAWL_SIGNS: Sign<Args, Grid>[] = [
  {
    id: 'empty-cells-age',
    seen: {
      en: 'The empty cells have grown too. Add 1 only where the number is above 0.',
      zh: '空格子也跟着加了 1。只有大于 0 的格子才要加。',
    },
    when: (yours) => countOf(yours, 0) <= 1,
  },
  {
    id: 'no-ageing',
    seen: {
      en: 'The old head is still 1, so there are two heads. Add 1 to every segment first.',
      zh: '旧蛇头还是 1，蛇有两个头了。先给每一节都加 1。',
    },
    when: (yours) => countOf(yours, 1) === 2,
  },
  {
    id: 'tail-stays',
    seen: {
      en: 'The old tail is still there, so the snake grows on every step. Set that cell to 0.',
      zh: '旧蛇尾还留着，蛇每走一步就长一节。把那一格改成 0。',
    },
    when(yours, expected, grid) {
      const { row, col } = findTail(grid);
      return expected[row][col] === 0 && yours[row]?.[col] > 1;
    },
  },
  {
    id: 'no-head',
    seen: {
      en: 'The cell `newHead` should end up as 1. Write the head after the numbers have gone up.',
      zh: '`newHead` 那一格最后应该是 1。先给每一节加 1，再写蛇头。',
    },
    when: (yours, _expected, _grid, { row, col }) => yours[row]?.[col] !== 1,
  },
];
