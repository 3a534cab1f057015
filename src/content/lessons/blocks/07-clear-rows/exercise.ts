import { aGrid, aWholeNumber, defineExercise, recordOf } from '#authoring/exercise.ts';
import { clearRows } from '#games/blocks/rules/clear-rows.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { code, wellPicture } from '../pictures.ts';
import { randomWell } from '../samples.ts';
import { mistakes, signs } from './mistakes.ts';
import { scenario } from './scenario.ts';
import { edges, FULL, fullToTheTop, RAGGED, tower, TOWER, wellOf } from './wells.ts';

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
  edges,
  generate: (random) => [
    randomWell(random).map((cells, row) =>
      row > 10 && random() < 0.5 ? new Array<number>(COLS).fill(1) : cells,
    ),
  ],
  properties: [fullToTheTop],
  mistakes,
  signs,
  drawGiven: (well) => wellPicture(well),
  drawResult(result, other) {
    const picture = wellPicture(result.well, other.well);
    const label = code(`cleared: ${result.cleared}`, { x: 56, y: picture.height - 8 }, 'ink', 28);
    return { ...picture, height: picture.height + 12, shapes: [...picture.shapes, label] };
  },
});
