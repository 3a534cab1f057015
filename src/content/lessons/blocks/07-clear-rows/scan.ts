import { score } from '#games/blocks/rules/score.ts';
import type { Grid } from '#games/engine/types.ts';

export interface Clearing {
  well: Grid;
  cleared: number;
}

/** Which of the printed loop's three faults have been mended. */
export interface Mends {
  looksAgain: boolean;
  emptiesTop: boolean;
  testsTop: boolean;
}

export const AS_PRINTED: Mends = { looksAgain: false, emptiesTop: false, testsTop: false };
export const MENDED: Mends = { looksAgain: true, emptiesTop: true, testsTop: true };

/** The scan as it is about to test one row. `names` says where each row was at the start. */
export interface Moment {
  well: Grid;
  names: number[];
  row: number;
  cleared: number;
}

export const isFull = (row: number[]): boolean => !row.includes(0);

/** Every moment of one upward scan, and then its end. */
export function scan(start: Grid, mends: Mends): Moment[] {
  let now: Moment = {
    well: start,
    names: start.map((_, row) => row),
    row: start.length - 1,
    cleared: 0,
  };
  const moments = [now];
  // The count ends a scan that copies a full top row down for ever.
  while (now.row >= (mends.testsTop ? 0 : 1) && now.cleared <= start.length) {
    const { well, names, row, cleared } = now;
    const top = mends.emptiesTop ? well[0].map(() => 0) : well[0];
    now = isFull(well[row])
      ? {
          well: [top, ...well.filter((_, index) => index !== row)],
          names: [-1 - cleared, ...names.filter((_, index) => index !== row)],
          row: mends.looksAgain ? row : row - 1,
          cleared: cleared + 1,
        }
      : { ...now, row: row - 1 };
    moments.push(now);
  }
  return moments;
}

export function clearWith(mends: Mends, start: Grid): Clearing {
  const moments = scan(start, mends);
  const { well, cleared } = moments[moments.length - 1];
  return { well, cleared };
}

/** The points from each beat of the timer, until a scan finds nothing more. */
export function pointsByBeat(mends: Mends, start: Grid): number[] {
  const { well, cleared } = clearWith(mends, start);
  return cleared === 0 ? [] : [score(cleared), ...pointsByBeat(mends, well)];
}
