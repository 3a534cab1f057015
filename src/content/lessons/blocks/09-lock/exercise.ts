import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { WELL } from '#games/blocks/draw.ts';
import { blocksGame, type BlocksState } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { lock } from '#games/blocks/rules/lock.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { cellBox } from '#games/engine/draw-grid.ts';
import { centreOf, text } from '#games/engine/draw.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR, onlyThree } from '../only-three.ts';
import { drawPieceFrame, withOverlay } from '../overlays.ts';
import { positionPicture, wellPicture } from '../pictures.ts';
import { cornersFor, everyShape, randomLanding, wellAround, type Position } from '../samples.ts';

const EMPTY = wellFrom('');
const PILE = wellFrom('....#.#..../...##.##...');
const stick = PIECES.stick.grid;

const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [PIECES.stick, LOOSE_SQUARE],
  at: { row: 9, col: 4 },
  well: '...##.#..../..###.##..#',
});

// A settled block shows its 1, which tells it from a block that is still falling.
const game = withOverlay(base, (state) => {
  const settled = state.motion.burst ? [] : cellsOf(state.well).filter((cell) => cell.value === 1);
  const style = { size: 14, bold: true, fill: 'black' } as const;
  return [
    ...settled.map((cell) => text('1', centreOf(cellBox(WELL, cell)), style)),
    drawPieceFrame(state),
  ];
});

const countOf = (well: Grid): number => well.flat().filter(Boolean).length;

/** A piece in the first and the last corner, of an empty well and of a packed one. */
function edgesFor(piece: Grid): Position[] {
  return cornersFor(piece).flatMap((at): Position[] => [
    [EMPTY, piece, at],
    [wellAround(piece, at), piece, at],
  ]);
}

/** A rule that changes each cell of the well under the piece's grid, whether a block is there or not. */
function stamping(change: (value: number) => number) {
  return (well: Grid, piece: Grid, at: Cell): Grid =>
    well.map((cells, row) =>
      cells.map((old, col) => {
        const value = piece[row - at.row]?.[col - at.col];
        return value === undefined ? old : change(value);
      }),
    );
}

export const exercise = defineExercise<Position, Grid, BlocksState>({
  solution: lock,
  returns: aGrid,
  scenario: { game },
  hue: 'red',
  cases: [
    {
      about: { en: 'Into an empty well', zh: '落进空井' },
      args: [EMPTY, stick, { row: 13, col: 4 }],
    },
    {
      about: { en: 'Between settled blocks', zh: '插在已有的小方格中间' },
      args: [PILE, stick, { row: 13, col: 4 }],
    },
    {
      about: { en: '0s beyond the left wall', zh: '有 0 在左墙外' },
      args: [EMPTY, PIECES.hook.grid, { row: 13, col: -1 }],
    },
    {
      about: { en: '0s beyond the right wall', zh: '有 0 在右墙外' },
      args: [EMPTY, stick, { row: 13, col: 9 }],
    },
    {
      about: { en: '0s below the floor', zh: '有 0 在井底下面' },
      args: [EMPTY, LOOSE_SQUARE.grid, { row: 14, col: 4 }],
    },
    { about: ABOUT_BAR, args: [PILE, BAR, { row: 12, col: 4 }] },
  ],
  edges: () => everyShape().flatMap(edgesFor),
  generate: (random) => randomLanding(random),
  mistakes: [
    ...onlyThree((seen) => (well: Grid, piece: Grid, at: Cell) => lock(well, seen(piece), at)),
    {
      id: 'vanishes',
      like: (well) => well,
      message: {
        en: 'The well comes back unchanged, so the piece vanishes. Write each of its 1s into `locked`, and return `locked`.',
        zh: '返回的井没有任何变化，方块就这么消失了。把它的每个 1 写进 `locked`，再返回 `locked`。',
      },
    },
    {
      id: 'rubs-out',
      like: stamping((value) => value),
      message: {
        en: 'The piece’s 0s are copied too, and rub out the blocks under them. Write only where the piece has a 1.',
        zh: '方块里的 0 也被抄了过去，把下面原有的小方格擦掉了。只在方块是 1 的地方写。',
      },
    },
    {
      id: 'whole-grid',
      like: stamping(() => 1),
      message: {
        en: 'Every cell of the piece’s grid becomes a block, the 0s too. Write a 1 only if `piece[r][c] === 1`.',
        zh: '方块的整个网格都变成了小方格，连 0 也在内。只有 `piece[r][c] === 1` 的时候才写 1。',
      },
    },
    {
      id: 'top-corner',
      like: (well, piece) => lock(well, piece, { row: 0, col: 0 }),
      message: {
        en: 'The piece always ends up in the top left corner, wherever it landed. `piece[r][c]` belongs in row `at.row + r` and column `at.col + c`.',
        zh: '不管落在哪里，方块总是被写到左上角。`piece[r][c]` 应该写到第 `at.row + r` 行、第 `at.col + c` 列。',
      },
    },
    {
      id: 'forgets-pile',
      like: (_well, piece, at) => lock(EMPTY, piece, at),
      message: {
        en: 'The piece is in the right place, but all the settled blocks have gone. Start from a copy of `well`, and add the piece to that.',
        zh: '方块的位置对了，可是原来落定的小方格全没了。要先复制一份 `well`，再把方块加进去。',
      },
    },
  ],
  signs: [
    {
      id: 'blocks-gone',
      when: (yours, _expected, well) =>
        cellsOf(well).some(({ row, col, value }) => value === 1 && yours[row]?.[col] === 0),
      seen: {
        en: 'A block that was already in the well has gone. Locking only adds blocks.',
        zh: '井里原有的小方格不见了。固定方块只会添上小方格，不会拿走。',
      },
    },
    {
      id: 'too-many',
      when: (yours, expected) => countOf(yours) > countOf(expected),
      seen: {
        en: 'The well has gained too many blocks. It should gain just one for each 1 in the piece.',
        zh: '井里多出来的小方格太多了。方块里有几个 1，井里就只该多几格。',
      },
    },
    {
      id: 'too-few',
      when: (yours, expected) => countOf(yours) < countOf(expected),
      seen: {
        en: 'The well has too few blocks. It should gain one for each 1 in the piece.',
        zh: '井里的小方格少了。方块里有几个 1，井里就该多几格。',
      },
    },
    {
      id: 'wrong-place',
      when: (yours, expected) =>
        cellsOf(expected).some(({ row, col, value }) => value === 1 && yours[row]?.[col] === 0),
      seen: {
        en: 'The number of blocks is right, but not all are in the right place. Each should settle just where it landed.',
        zh: '小方格的个数对了，位置却不全对。每一格都应该留在它落下的地方。',
      },
    },
  ],
  drawGiven: (well, piece, at) => positionPicture(well, piece, at),
  drawResult: (result, other) => wellPicture(result, other),
});
