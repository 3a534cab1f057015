import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { blocksGame, type BlocksState } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR } from '../only-three.ts';
import { drawPieceFrame, drawReadout, withOverlay } from '../overlays.ts';
import { positionPicture } from '../pictures.ts';
import {
  cornersFor,
  everyShape,
  oneBlock,
  randomLanding,
  wellAround,
  type Position,
} from '../samples.ts';
import { mistakes, signs } from './mistakes.ts';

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

/** A piece that is so many cells past each wall, past the floor, and past both. */
function outside(piece: Grid, by: number): Position[] {
  const [first, last] = cornersFor(piece);
  return [
    { row: 11, col: first.col - by },
    { row: 11, col: last.col + by },
    { row: last.row + by, col: 4 },
    { row: last.row + by, col: last.col + by },
  ].map((at) => [EMPTY, piece, at]);
}

/** A piece that just fits each corner, then is past a wall or the floor, or has one block blocked. */
function edgesFor(piece: Grid): Position[] {
  const [first, last] = cornersFor(piece);
  const blocks = filledCells(piece);
  const blocked = (at: Cell, { row, col }: Cell): Grid =>
    oneBlock(ROWS, COLS, { row: at.row + row, col: at.col + col });
  return [
    ...outside(piece, 1),
    ...[first, last].map((at): Position => [wellAround(piece, at), piece, at]),
    ...blocks.map((block): Position => [blocked(last, block), piece, last]),
    [blocked(first, blocks[0]), piece, first],
  ];
}

export const exercise = defineExercise<Position, boolean, BlocksState>({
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
  edges: () => [
    ...everyShape().flatMap(edgesFor),
    ...outside(PIECES.square.grid, 3),
    // Through the wall and on a settled block at once.
    [wellFrom('..........#'), PIECES.square.grid, { row: 14, col: 10 }],
  ],
  generate(random) {
    const [well, piece, { row, col }] = randomLanding(random);
    return [
      well,
      piece,
      { row: row + randomIndex(random, 2), col: col + randomIndex(random, 3) - 1 },
    ];
  },
  mistakes,
  signs,
  drawGiven: (well, piece, at) => positionPicture(well, piece, at),
});
