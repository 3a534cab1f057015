import { aGrid, aWholeNumber, defineExercise, recordOf } from '#authoring/exercise.ts';
import { clearRows } from '#games/blocks/rules/clear-rows.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { wellFrom } from '#games/blocks/well.ts';
import type { Grid } from '#games/engine/types.ts';
import { code, wellPicture } from '../pictures.ts';
import { randomWell } from '../samples.ts';
import { AS_PRINTED, clearWith, MENDED } from './scan.ts';
import { scenario } from './scenario.ts';

const [FULL, RAGGED, TOWER] = ['###########', '##.#.....#.', '#..........'];
const wellOf = (...rows: string[]): Grid => wellFrom(rows.join('/'));
const tower = (height: number): string[] => new Array<string>(height).fill(TOWER);

export const exercise = defineExercise({
  solution: clearRows,
  returns: recordOf({ well: aGrid, cleared: aWholeNumber }),
  scenario,
  hue: 'red',
  cases: [
    { about: { en: 'No full row', zh: '没有满行' }, args: [wellOf(TOWER, RAGGED)] },
    { about: { en: 'One full row', zh: '一个满行' }, args: [wellOf(RAGGED, FULL)] },
    {
      about: { en: 'Two full rows, apart', zh: '两个满行，不挨着' },
      args: [wellOf(TOWER, FULL, RAGGED, FULL)],
    },
    {
      about: { en: 'Two full rows that touch', zh: '两个满行挨在一起' },
      args: [wellOf(RAGGED, FULL, FULL)],
    },
    {
      about: { en: 'Three full rows that touch', zh: '三个满行挨在一起' },
      args: [wellOf(TOWER, FULL, FULL, FULL, RAGGED)],
    },
    {
      about: { en: 'Blocks in row 0', zh: '第 0 行有小方格' },
      args: [wellOf(RAGGED, ...tower(ROWS - 2), FULL)],
    },
    {
      about: { en: 'Row 0 is full', zh: '第 0 行是满的' },
      args: [wellOf(FULL, ...tower(ROWS - 1))],
    },
  ],
  generate: (random) => [
    randomWell(random).map((cells, row) =>
      row > 10 && random() < 0.5 ? new Array<number>(COLS).fill(1) : cells,
    ),
  ],
  mistakes: [
    {
      id: 'top-row-untested',
      like: (well) => clearWith({ ...MENDED, testsTop: false }, well),
      message: {
        en: 'Nearly there: the scan stops before it has tested row 0. Look at the condition after `while`.',
        zh: '就差一点：扫描还没查第 0 行就停了。看看 `while` 后面的条件。',
      },
    },
  ],
  signs: [
    {
      id: 'skips-a-row',
      when: (yours, expected, well) =>
        expected.cleared > 1 &&
        yours.cleared < expected.cleared &&
        yours.cleared === clearWith(AS_PRINTED, well).cleared,
      seen: {
        en: 'A full row dropped into the place you had just tested, and the scan stepped over it. Move up only when the row is not full.',
        zh: '一个满行落进了刚查过的位置，扫描却从它头上跨了过去。只有这一行不满的时候，才往上走。',
      },
    },
    {
      id: 'top-row-stays',
      when: (yours, expected) => yours.cleared === expected.cleared && yours.well[0].includes(1),
      seen: {
        en: 'Touching rows work now. But row 0 is copied down and also stays where it was. After the rows drop, give `rows[0]` a fresh row of 0s.',
        zh: '挨着的满行没问题了。可是第 0 行被抄下去以后，自己还留在原处。各行落下之后，给 `rows[0]` 换上全是 0 的一行。',
      },
    },
    {
      id: 'miscounts',
      when: (yours, expected) =>
        String(yours.well) === String(expected.well) && yours.cleared !== expected.cleared,
      seen: {
        en: 'The well is right, but the count is not. Add 1 to `cleared` once for each row that you remove.',
        zh: '井对了，行数却不对。每消掉一行，给 `cleared` 加一次 1。',
      },
    },
  ],
  drawGiven: (well) => wellPicture(well),
  drawResult(result, other) {
    const picture = wellPicture(result.well, other.well);
    const label = code(`cleared: ${result.cleared}`, { x: 56, y: picture.height - 8 }, 'ink', 28);
    return { ...picture, height: picture.height + 12, shapes: [...picture.shapes, label] };
  },
});
