import type { Property } from '#authoring/exercise.ts';
import { sameValue } from '#common/values.ts';
import { clearRows } from '#games/blocks/rules/clear-rows.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { wellFrom } from '#games/blocks/well.ts';
import type { Grid } from '#games/engine/types.ts';
import { wellPicture } from '../pictures.ts';
import type { Clearing } from './scan.ts';

export const [FULL, RAGGED, TOWER] = ['###########', '##.#.....#.', '#..........'];
export const wellOf = (...rows: string[]): Grid => wellFrom(rows.join('/'));
export const tower = (height: number): string[] => new Array<string>(height).fill(TOWER);

/** A well in which just these rows are full. No two others are alike, so any wrong move shows. */
function fullAt(...full: number[]): Grid {
  return wellOf().map((cells, row) =>
    cells.map((_, col) => (full.includes(row) ? 1 : ((row + 1) >> col) & 1)),
  );
}

export function edges(): [Grid][] {
  const rows = [...wellOf().keys()].slice(1);
  const oneGap = (col: number): string => '.'.padStart(col + 1, '#').padEnd(COLS, '#');
  return [
    wellOf(),
    wellOf(FULL),
    wellOf(FULL, '.'.repeat(COLS)),
    wellOf(FULL, FULL, FULL, FULL),
    ...Array.from({ length: COLS }, (_, col) => wellOf(oneGap(col), FULL)),
    ...rows.flatMap((row) => [fullAt(row), fullAt(row, row + 1)]),
    fullAt(...rows),
    fullAt(0),
  ].map((well) => [well]);
}

/**
 * A scan that does not yet empty row 0 never ends on these wells. As a property, they wait until
 * that plainer fault has been shown and mended.
 */
export const fullToTheTop: Property<[Grid], Clearing> = {
  about: { en: 'Row 0 and other rows are full', zh: '第 0 行和别的行都是满的' },
  check({ call }) {
    const wells = [fullAt(0, 1), fullAt(0, ROWS - 1), fullAt(...wellOf().keys())];
    const missed = wells.find((well) => !sameValue(call(well), clearRows(well)));
    if (!missed) {
      const message = {
        en: 'Every full row goes in one call.',
        zh: '调用一次，满行就全部消掉了。',
      };
      return { passed: true, message, panels: [] };
    }
    const { cleared } = clearRows(missed);
    return {
      passed: false,
      sign: 'full-to-the-top',
      message: {
        en: `This well has ${cleared} full rows, and row 0 is one of them. All should go, and be counted.`,
        zh: `这口井有 ${cleared} 个满行，第 0 行也是其中之一。它们都应该消掉，并且都算进行数里。`,
      },
      panels: [{ label: { en: 'Given', zh: '输入' }, picture: wellPicture(missed), text: 'well' }],
    };
  },
};
