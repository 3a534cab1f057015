import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { blocksGame, type BlocksState } from '#games/blocks/game.ts';
import { PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { isGameOver } from '#games/blocks/rules/is-game-over.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { drawPieceFrame, drawReadout, withOverlay } from '../overlays.ts';
import { randomPiece } from '../samples.ts';
import { dangerPicture } from './danger.ts';

const [stick, lying] = [PIECES.stick.grid, gridFrom('000/111/100')];

// The tower stands to one side, so that it is this rule that ends the game, not a blocked way in.
const TOWER = ['###........', '##.........', '.##........', '###........'];
const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [PIECES.tee],
  at: { row: 0, col: 0 },
  well: Array.from({ length: 13 }, (_, index) => TOWER[index % TOWER.length]).join('/'),
  ticksPerRow: 150,
});

const game = withOverlay(base, (state, rules) => [
  drawPieceFrame(state),
  ...drawReadout({ en: 'Lock here', zh: '停在这里' }, [
    ['at.row', state.at.row],
    [{ en: 'over', zh: '输' }, rules.isGameOver(state.piece.grid, state.at)],
  ]),
]);

export const exercise = defineExercise<[Grid, Cell], boolean, BlocksState>({
  solution: isGameOver,
  returns: aBoolean,
  scenario: { game, isOver: (state) => state.locked > 0 },
  hue: 'blue',
  cases: [
    { about: { en: 'Well below the line', zh: '离警戒线还远' }, args: [stick, { row: 4, col: 4 }] },
    { about: { en: 'A block in row 0', zh: '第 0 行有小方格' }, args: [stick, { row: 0, col: 4 }] },
    { about: { en: 'A block in row 1', zh: '第 1 行有小方格' }, args: [stick, { row: 1, col: 7 }] },
    {
      about: { en: 'Just under the line', zh: '刚好在警戒线下面' },
      args: [stick, { row: 2, col: 0 }],
    },
    {
      about: { en: 'Only 0s above the line', zh: '只有 0 在警戒线上面' },
      args: [lying, { row: 1, col: 4 }],
    },
    {
      about: { en: 'Lying down, in row 1', zh: '横躺在第 1 行' },
      args: [lying, { row: 0, col: 4 }],
    },
    {
      about: { en: 'A smaller piece, 2×2', zh: '更小的 2×2 方块' },
      args: [PIECES.square.grid, { row: 2, col: 4 }],
    },
  ],
  generate: (random) => [
    randomPiece(random),
    { row: randomIndex(random, 5), col: randomIndex(random, 9) },
  ],
  mistakes: [
    {
      id: 'never-ends',
      like: () => false,
      message: {
        en: 'Your rule never ends the game. Work out the row of the piece’s highest block, and compare it with 1.',
        zh: '你的规则永远不会结束游戏。先算出方块最高的一格在第几行，再和 1 比一比。',
      },
    },
    {
      id: 'grid-not-blocks',
      like: (_piece, at) => at.row <= 1,
      message: {
        en: '`at.row` is the top of the grid, and that row may be all 0s. Add `bounds(piece).top` to reach the highest block.',
        zh: '`at.row` 是网格的顶行，这一行可能全是 0。加上 `bounds(piece).top`，才是最高的小方格。',
      },
    },
    {
      id: 'row-0-only',
      like: (piece, at) => at.row + bounds(piece).top < 1,
      message: {
        en: 'A block in row 1 loses too. `<` leaves 1 out, and `<=` takes it in.',
        zh: '第 1 行有小方格也算输。`<` 不包括 1，`<=` 才包括。',
      },
    },
    {
      id: 'backwards',
      like: (piece, at) => !isGameOver(piece, at),
      message: {
        en: 'Every answer is the wrong way round. `true` means the game is over, and that happens in the small row numbers, at the top.',
        zh: '答案全反了。`true` 表示游戏结束，而这发生在行号小的地方，也就是井口。',
      },
    },
  ],
  drawGiven: (piece, at) => dangerPicture(wellFrom(''), { grid: piece, hue: 'blue' }, at),
});
