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
import { cornersFor, everyShape, randomLanding, wellAround, type Position } from '../samples.ts';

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

/** A piece at the top, boxed in there, one row above the floor, and on it. */
function edgesFor(piece: Grid): Position[] {
  const [first, last] = cornersFor(piece);
  return [
    [EMPTY, piece, first],
    [wellAround(piece, first), piece, first],
    [EMPTY, piece, { ...last, row: last.row - 1 }],
    [EMPTY, piece, last],
  ];
}

const moved = (at: Cell, down: number, across = 0): Cell => ({
  row: at.row + down,
  col: at.col + across,
});

/** A rule that takes this step whenever there is room for it. */
function stepping(down: number, across = 0) {
  return (well: Grid, piece: Grid, at: Cell): Cell =>
    canMove(well, piece, moved(at, down, across)) ? moved(at, down, across) : at;
}

function dropped(well: Grid, piece: Grid, at: Cell): Cell {
  return canMove(well, piece, moved(at, 1)) ? dropped(well, piece, moved(at, 1)) : at;
}

export const exercise = defineExercise<Position, Cell, BlocksState>({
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
  edges: () => everyShape().flatMap(edgesFor),
  generate: (random) => randomLanding(random, randomIndex(random, 3)),
  mistakes: [
    {
      id: 'hangs',
      like: (_well, _piece, at) => at,
      message: {
        en: 'The piece hangs in the air: the answer is always the place it came from. When there is room, return the place one row down.',
        zh: '方块悬在半空：返回的总是原来的位置。下面有空位时，要返回低一行的位置。',
      },
    },
    {
      id: 'no-test',
      like: (_well, _piece, at) => moved(at, 1),
      message: {
        en: 'The piece always goes down, even through the floor. Return the place below only when `canMove` says yes to that place, and otherwise the place it came from.',
        zh: '方块总是往下走，连井底也穿得过去。要拿“下面那个位置”去问 `canMove`，放得下才返回它，否则返回原来的位置。',
      },
    },
    {
      id: 'backwards',
      like: (well, piece, at) => (canMove(well, piece, moved(at, 1)) ? at : moved(at, 1)),
      message: {
        en: 'The piece stays when there is room, and moves when there is none. `canMove` gives `true` when the place is free.',
        zh: '有空位时方块不动，没空位时反而往下走。`canMove` 回答 `true`，表示那个位置放得下。',
      },
    },
    ...[stepping(-1), (_well: Grid, _piece: Grid, at: Cell) => moved(at, -1)].map((like) => ({
      id: 'floats',
      like,
      message: {
        en: 'Your piece floats up! Row 0 is the top, so falling adds 1 to the row.',
        zh: '方块飘上去了！第 0 行在最上面，往下落，行号要加 1。',
      },
    })),
    ...[stepping(0, -1), stepping(0, 1)].map((like) => ({
      id: 'slides',
      like,
      message: {
        en: 'The piece slides sideways, as in the example. To fall, add 1 to `row` and leave `col` as it was.',
        zh: '方块像例子里那样横着走了。要下落，就给 `row` 加 1，`col` 保持不变。',
      },
    })),
    {
      id: 'all-the-way',
      like: dropped,
      message: {
        en: 'The piece drops all the way in one call. The timer calls `fall` again and again, so each call takes just one step, with no loop.',
        zh: '调用一次，方块就落到了底。定时器会一次次调用 `fall`，所以每次只走一步，不需要循环。',
      },
    },
    {
      id: 'floor-only',
      like: (_well, piece, at) => fall(EMPTY, piece, at),
      message: {
        en: 'The floor stops the piece, but settled blocks do not. `canMove` tests both, so ask it about the place below.',
        zh: '井底挡得住方块，落定的小方格却挡不住。`canMove` 两样都会查，拿下面那个位置去问它就好。',
      },
    },
  ],
  signs: [
    {
      id: 'upwards',
      when: (yours, _expected, _well, _piece, at) => yours.row < at.row,
      seen: {
        en: 'Here the piece has gone up. Row 0 is the top, so falling makes the row number bigger.',
        zh: '这里方块往上走了。第 0 行在最上面，往下落，行号应该变大。',
      },
    },
    {
      id: 'sideways',
      when: (yours, _expected, _well, _piece, at) => yours.col !== at.col,
      seen: {
        en: 'Here the piece has moved sideways. Falling changes `row` and leaves `col` as it was.',
        zh: '这里方块横着跑了。下落只改变 `row`，`col` 保持不变。',
      },
    },
    {
      id: 'too-far',
      when: (yours, _expected, _well, _piece, at) => yours.row > at.row + 1,
      seen: {
        en: 'Here the piece has gone down more than one row. Each beat of the timer moves it one row at most.',
        zh: '这里方块一下落了不止一行。定时器每响一次，最多只落一行。',
      },
    },
    {
      id: 'no-room',
      when: (yours, expected) => yours.row > expected.row,
      seen: {
        en: 'There is no room below this piece, so it should stay where it is.',
        zh: '这个方块下面放不下了，应该留在原地。',
      },
    },
    {
      id: 'stays',
      when: (yours, expected) => yours.row < expected.row,
      seen: {
        en: 'There is room below this piece, so it should go down one row.',
        zh: '这个方块下面还放得下，应该落下一行。',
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
