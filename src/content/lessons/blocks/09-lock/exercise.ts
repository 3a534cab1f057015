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
import { ABOUT_BAR, BAR, firstThree, ONLY_THREE } from '../only-three.ts';
import { drawPieceFrame, withOverlay } from '../overlays.ts';
import { positionPicture, wellPicture } from '../pictures.ts';
import { randomLanding } from '../samples.ts';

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

export const exercise = defineExercise<[Grid, Grid, Cell], Grid, BlocksState>({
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
  generate: (random) => randomLanding(random),
  mistakes: [
    { ...ONLY_THREE, like: (well, piece, at) => lock(well, firstThree(piece), at) },
    {
      id: 'vanishes',
      like: (well) => well,
      message: {
        en: 'The well comes back unchanged, so the piece vanishes. Write each of its 1s into `locked`, and return `locked`.',
        zh: '返回的井没有任何变化，方块就这么消失了。把它的每个 1 写进 `locked`，再返回 `locked`。',
      },
    },
  ],
  signs: [
    {
      id: 'rubs-out',
      when: (yours, _expected, well) =>
        cellsOf(well).some(({ row, col, value }) => value === 1 && yours[row]?.[col] === 0),
      seen: {
        en: 'Blocks that were already in the well have gone. Do not copy the piece’s 0s: write only where it has a 1.',
        zh: '井里原有的小方格被擦掉了。不要把方块里的 0 也抄过去，只在它是 1 的地方写。',
      },
    },
    {
      id: 'whole-grid',
      when: (yours, _expected, well) => countOf(yours) === countOf(well) + 9,
      seen: {
        en: 'All nine cells have become blocks. Write a 1 only if `piece[r][c] === 1`.',
        zh: '九个格子全变成了小方格。只有 `piece[r][c] === 1` 的时候才写 1。',
      },
    },
    {
      id: 'wrong-place',
      when: (yours, expected) => countOf(yours) === countOf(expected),
      seen: {
        en: 'The right number of blocks, in the wrong place. `piece[r][c]` belongs in row `at.row + r` and column `at.col + c`.',
        zh: '小方格的个数对了，位置不对。`piece[r][c]` 应该写到第 `at.row + r` 行、第 `at.col + c` 列。',
      },
    },
  ],
  drawGiven: (well, piece, at) => positionPicture(well, piece, at),
  drawResult: (result, other) => wellPicture(result, other),
});
