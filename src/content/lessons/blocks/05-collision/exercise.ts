import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { blocksGame, type BlocksState } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR, firstThree, ONLY_THREE } from '../only-three.ts';
import { drawPieceFrame, drawReadout, withOverlay } from '../overlays.ts';
import { positionPicture } from '../pictures.ts';
import { randomLanding } from '../samples.ts';
import { probe, type Obstacle } from './obstacles.ts';

const EMPTY = wellFrom('');
const PILE = wellFrom('....#....../...##..#...');
const [stick, hook, square] = [PIECES.stick.grid, PIECES.hook.grid, LOOSE_SQUARE.grid];

const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [PIECES.stick],
  at: { row: 6, col: 4 },
  well: '....###..../##.#####.##/##.#####.##',
});

const game = withOverlay(base, (state, rules) => {
  const ask = (down: number, across: number): boolean =>
    rules.canMove(state.well, state.piece.grid, {
      row: state.at.row + down,
      col: state.at.col + across,
    });
  return [
    drawPieceFrame(state),
    ...drawReadout('canMove', [
      ['←', ask(0, -1)],
      ['→', ask(0, 1)],
      ['↓', ask(1, 0)],
    ]),
  ];
});

/** The sign of a forgotten test: a yes, when only this obstacle is in the way. */
function misses(obstacle: Obstacle) {
  return (yours: boolean, _expected: boolean, well: Grid, piece: Grid, at: Cell): boolean =>
    yours && probe(well, piece, at).every((block) => [null, obstacle].includes(block.obstacle));
}

export const exercise = defineExercise<[Grid, Grid, Cell], boolean, BlocksState>({
  solution: canMove,
  returns: aBoolean,
  scenario: { game },
  hue: 'blue',
  cases: [
    { about: { en: 'In open space', zh: '四周都空着' }, args: [EMPTY, stick, { row: 12, col: 4 }] },
    {
      about: { en: 'Through the left wall', zh: '穿出左墙' },
      args: [EMPTY, stick, { row: 12, col: -1 }],
    },
    {
      about: { en: 'Through the right wall', zh: '穿出右墙' },
      args: [EMPTY, stick, { row: 12, col: 10 }],
    },
    {
      about: { en: 'On top of a settled block', zh: '和已有的小方格重叠' },
      args: [PILE, stick, { row: 12, col: 3 }],
    },
    {
      about: { en: 'Only 0s beyond the right wall', zh: '只有 0 在右墙外' },
      args: [EMPTY, stick, { row: 12, col: 9 }],
    },
    {
      about: { en: 'Only 0s beyond the left wall', zh: '只有 0 在左墙外' },
      args: [EMPTY, hook, { row: 12, col: -1 }],
    },
    {
      about: { en: 'Hooked over a block', zh: '正好钩在小方格上' },
      args: [PILE, stick, { row: 13, col: 4 }],
    },
    {
      about: { en: 'Standing on the floor', zh: '正好落在井底' },
      args: [EMPTY, square, { row: 14, col: 0 }],
    },
    {
      about: { en: 'Through the floor', zh: '穿出井底' },
      args: [EMPTY, gridFrom('000/111/100'), { row: 14, col: 4 }],
    },
    { about: ABOUT_BAR, args: [PILE, BAR, { row: 11, col: 3 }] },
  ],
  generate(random) {
    const [well, piece, { row, col }] = randomLanding(random);
    return [
      well,
      piece,
      { row: row + randomIndex(random, 2), col: col + randomIndex(random, 3) - 1 },
    ];
  },
  mistakes: [{ ...ONLY_THREE, like: (well, piece, at) => canMove(well, firstThree(piece), at) }],
  signs: [
    {
      id: 'right-wall',
      when: misses('right'),
      seen: {
        en: 'A block gets through the right wall. The last column is 10, so column 11 is already outside.',
        zh: '有小方格穿出了右墙。最后一列是第 10 列，第 11 列就已经在墙外了。',
      },
    },
    {
      id: 'floor',
      when: misses('floor'),
      seen: {
        en: 'A block gets through the floor. The last row is 15, so row 16 is already outside.',
        zh: '有小方格穿出了井底。最后一行是第 15 行，第 16 行就已经在外面了。',
      },
    },
    {
      id: 'settled-blocks',
      when: misses('block'),
      seen: {
        en: 'The piece passes through a settled block. Look at `well[row][col]`, and say `true` only after every block has been tested.',
        zh: '方块穿过了已经落定的小方格。要看看 `well[row][col]`，而且每一格都查完了才能回答 `true`。',
      },
    },
    {
      id: 'too-strict',
      when: (yours) => !yours,
      seen: {
        en: 'This place is free, but you refuse it. Only the 1s of the piece count, and they may use columns 0 to 10 and rows up to 15.',
        zh: '这个位置放得下，你却拒绝了。只有方块里的 1 才算数，第 0 到 10 列、直到第 15 行都可以用。',
      },
    },
  ],
  drawGiven: (well, piece, at) => positionPicture(well, piece, at),
});
