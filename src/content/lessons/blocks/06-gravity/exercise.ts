import { aCell, defineExercise } from '#authoring/exercise.ts';
import { blocksGame, type BlocksState } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { fall } from '#games/blocks/rules/fall.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { drawPieceFrame, drawReadout, withOverlay } from '../overlays.ts';
import { code, positionPicture } from '../pictures.ts';
import { randomLanding } from '../samples.ts';

const EMPTY = wellFrom('');
const PILE = wellFrom('....#....../...##..#...');
const stick = PIECES.stick.grid;

const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [PIECES.tee],
  at: { row: 5, col: 4 },
  well: '###.....###/####...####',
  ticksPerRow: 40,
});

const game = withOverlay(base, (state) => [
  drawPieceFrame(state),
  ...drawReadout('at', [
    ['row', state.at.row],
    ['col', state.at.col],
  ]),
]);

export const exercise = defineExercise<[Grid, Grid, Cell], Cell, BlocksState>({
  solution: fall,
  returns: aCell,
  scenario: { game },
  hue: 'blue',
  cases: [
    { about: { en: 'In mid-air', zh: '在半空中' }, args: [EMPTY, stick, { row: 10, col: 4 }] },
    {
      about: { en: 'One row above the floor', zh: '离井底还差一行' },
      args: [EMPTY, stick, { row: 12, col: 0 }],
    },
    {
      about: { en: 'On the floor', zh: '已经到了井底' },
      args: [EMPTY, stick, { row: 13, col: 4 }],
    },
    {
      about: { en: 'On a settled block', zh: '落在别的小方格上' },
      args: [PILE, stick, { row: 11, col: 3 }],
    },
    {
      about: { en: 'A square with a row to go', zh: '正方形还能再落一行' },
      args: [EMPTY, LOOSE_SQUARE.grid, { row: 13, col: 8 }],
    },
  ],
  generate: (random) => randomLanding(random, randomIndex(random, 3)),
  mistakes: [
    {
      id: 'hangs',
      like: (_well, _piece, at) => at,
      message: {
        en: 'The piece hangs in the air, because you always hand back the place it came from. When there is room, return the place one row down.',
        zh: '方块悬在半空，因为你返回的总是原来的位置。下面有空位时，要返回低一行的位置。',
      },
    },
    {
      id: 'no-test',
      like: (_well, _piece, at) => ({ row: at.row + 1, col: at.col }),
      message: {
        en: 'The piece sinks through everything. Ask `canMove` about the place below, not the place where the piece already is.',
        zh: '方块穿过了所有东西。要拿“下面那个位置”去问 `canMove`，而不是方块现在的位置。',
      },
    },
  ],
  signs: [
    {
      id: 'upwards',
      when: (yours, _expected, _well, _piece, at) => yours.row < at.row,
      seen: {
        en: 'Your piece floats up! Row 0 is the top, so falling makes the row number bigger.',
        zh: '方块飘上去了！第 0 行在最上面，往下落，行号应该变大。',
      },
    },
    {
      id: 'sideways',
      when: (yours, _expected, _well, _piece, at) => yours.col !== at.col,
      seen: {
        en: 'The piece drifts sideways. Falling changes `row` and leaves `col` as it was.',
        zh: '方块横着跑了。下落只改变 `row`，`col` 保持不变。',
      },
    },
    {
      id: 'all-the-way',
      when: (yours, expected, well, piece) =>
        yours.row > expected.row && canMove(well, piece, yours),
      seen: {
        en: 'That is more than one row. The timer calls `fall` again and again, so each call takes just one step.',
        zh: '一下落了不止一行。计时器会一次次调用 `fall`，所以每次只走一步就好。',
      },
    },
  ],
  drawGiven: (well, piece, at) => positionPicture(well, piece, at),
  drawResult(result, _other, well, piece, at) {
    const picture = positionPicture(well, piece, result, at.row);
    const label = code(
      `row: ${result.row}, col: ${result.col}`,
      { x: 56, y: picture.height + 12 },
      'ink',
      28,
    );
    return { ...picture, height: picture.height + 32, shapes: [...picture.shapes, label] };
  },
});
