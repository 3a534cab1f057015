import type { Mistake, Sign } from '#authoring/exercise.ts';
import { sameValue } from '#common/values.ts';
import { clearRows } from '#games/blocks/rules/clear-rows.ts';
import type { Grid } from '#games/engine/types.ts';
import { AS_PRINTED, clearWith, isFull, MENDED, type Clearing, type Mends } from './scan.ts';

const scanning = (mends: Mends) => (well: Grid) => clearWith(mends, well);

/** What happens when row 0 is emptied while row 1 is still the very same array. */
function wipingTop(well: Grid): Clearing {
  const below = well.slice(1);
  return clearRows(below.some(isFull) ? [well[0].map(() => 0), ...below] : well);
}

export const mistakes: Mistake<[Grid], Clearing>[] = [
  ...[
    AS_PRINTED,
    { ...AS_PRINTED, emptiesTop: true },
    { ...AS_PRINTED, testsTop: true },
    { ...MENDED, looksAgain: false },
  ].map((mends) => ({
    id: 'skips-a-row',
    like: scanning(mends),
    message: {
      en: 'When a full row drops into the place that was just tested, the scan steps over it. Move up only when the row is not full.',
      zh: '一个满行落进刚查过的位置时，扫描会从它头上跨过去。只有这一行不满的时候，才往上走。',
    },
  })),
  {
    id: 'top-row-untested',
    like: scanning({ ...MENDED, testsTop: false }),
    message: {
      en: 'Nearly there: a full row 0 is missed, unless it drops first. The scan must go on until it has tested row 0 too.',
      zh: '就差一点：第 0 行满了却消不掉，除非它先落下来。扫描要一直查到第 0 行才能停。',
    },
  },
  {
    id: 'top-row-wiped',
    like: wipingTop,
    message: {
      en: 'The blocks of row 0 are rubbed out, when they should drop to row 1. After the drop, `rows[0]` needs a new row of 0s, and the old row must be left as it is: `[...well[0]]` makes a copy to fill.',
      zh: '第 0 行的小方格本该落到第 1 行，却被擦掉了。落下之后，`rows[0]` 要换成新的一行 0，原来那一行不能动：先用 `[...well[0]]` 复制一份再填。',
    },
  },
];

export const signs: Sign<[Grid], Clearing>[] = [
  {
    id: 'top-row-stays',
    when: (yours, _expected, well) =>
      sameValue(yours, clearWith({ ...AS_PRINTED, looksAgain: true }, well)) && yours.cleared > 0,
    seen: {
      en: 'The blocks of row 0 have dropped, but they are also still in row 0. After the rows drop, the top one should be a fresh row of 0s.',
      zh: '第 0 行的小方格落下去了，可是第 0 行里还留着一份。各行落下之后，最上面应该换成全是 0 的一行。',
    },
  },
  {
    id: 'full-row-left',
    when: (yours) => yours.well.some(isFull),
    seen: {
      en: 'A full row is still in the well. One call should remove them all.',
      zh: '井里还留着满行。调用一次，就应该把满行全部消掉。',
    },
  },
  {
    id: 'miscounts',
    when: (yours, expected) =>
      String(yours.well) === String(expected.well) && yours.cleared !== expected.cleared,
    seen: {
      en: 'The well is right here, but the count is not. `cleared` should be the number of full rows that were removed.',
      zh: '这里井对了，行数却不对。消掉了几个满行，`cleared` 就应该是几。',
    },
  },
  {
    id: 'other-well',
    when: () => true,
    seen: {
      en: 'This is not the well that should be left. Only full rows go, the others drop in order, and empty rows come in at the top.',
      zh: '剩下的井不该是这个样子。只有满行消失，其余各行按原来的顺序落下，最上面补上空行。',
    },
  },
];
