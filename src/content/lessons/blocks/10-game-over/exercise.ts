import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { blocksGame, type BlocksState } from '#games/blocks/game.ts';
import { PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { bounds } from '#games/blocks/rules/bounds.ts';
import { isGameOver } from '#games/blocks/rules/is-game-over.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { drawPieceFrame, drawReadout, withOverlay } from '../overlays.ts';
import { cornersFor, everyShape, everySize } from '../samples.ts';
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

/** A piece by the left wall in each row about the line, and by the right wall at the top and the floor. */
function placesFor(piece: Grid): [Grid, Cell][] {
  const [first, last] = cornersFor(piece);
  const places = [...[0, 1, 2, 3].map((row) => ({ ...first, row })), { ...last, row: 0 }, last];
  return places.map((at) => [piece, at]);
}

/** A rule that puts this test to the row of the highest block. */
function losingWhen(test: (row: number) => boolean) {
  return (piece: Grid, at: Cell): boolean => test(at.row + bounds(piece).top);
}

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
  edges: () => [...everyShape(), ...everySize()].flatMap(placesFor),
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
        en: 'The answer depends on `at.row` alone. That is the top of the grid, and may be a row of 0s. The highest block is in row `at.row + bounds(piece).top`.',
        zh: '结果只取决于 `at.row`。那是网格的顶行，可能全是 0。最高的小方格在第 `at.row + bounds(piece).top` 行。',
      },
    },
    {
      id: 'place-ignored',
      like: (piece) => bounds(piece).top <= 1,
      message: {
        en: 'The answer is the same wherever the piece is. `bounds(piece).top` is a row of its own grid: add `at.row` to get a row of the well.',
        zh: '不管方块在哪里，结果都一样。`bounds(piece).top` 是它自己网格里的行号，加上 `at.row` 才是井里的行号。',
      },
    },
    {
      id: 'lowest-block',
      like: (piece, at) => at.row + bounds(piece).bottom <= 1,
      message: {
        en: 'The game ends only when the whole piece is above the line. One block is enough, so test the highest: `bounds(piece).top`.',
        zh: '整个方块都在警戒线上面，游戏才结束。其实有一格就算输，所以要看最高的那一格：`bounds(piece).top`。',
      },
    },
    {
      id: 'row-0-only',
      like: losingWhen((row) => row === 0),
      message: {
        en: 'Only a block in row 0 ends the game, but one in row 1 loses too. `<= 1` takes in both rows.',
        zh: '只有第 0 行有小方格才结束，可是第 1 行有小方格也算输。`<= 1` 能把这两行都包括进去。',
      },
    },
    {
      id: 'row-1-only',
      like: losingWhen((row) => row === 1),
      message: {
        en: 'The game ends when the highest block is in row 1, but not when it is in row 0. `<= 1` takes in both rows.',
        zh: '最高的一格在第 1 行时游戏会结束，在第 0 行时却不会。`<= 1` 能把这两行都包括进去。',
      },
    },
    {
      id: 'row-2-too',
      like: losingWhen((row) => row <= 2),
      message: {
        en: 'A block in row 2 ends the game too, but that row is safe. Counting starts at 0, so the top two rows are 0 and 1.',
        zh: '第 2 行有小方格也被判输了，可这一行是安全的。编号从 0 开始，最上面两行是第 0 行和第 1 行。',
      },
    },
    {
      id: 'backwards',
      like: losingWhen((row) => row > 1),
      message: {
        en: 'Every answer is the wrong way round. `true` means the game is over, and that happens in the small row numbers, at the top.',
        zh: '答案全反了。`true` 表示游戏结束，而这发生在行号小的地方，也就是井口。',
      },
    },
  ],
  signs: [
    {
      id: 'plays-on',
      when: (yours) => !yours,
      seen: {
        en: 'This piece has a block above the line, in row 0 or 1, so the answer should be `true`.',
        zh: '这个方块有小方格在警戒线上面（第 0 行或第 1 行），应该回答 `true`。',
      },
    },
    {
      id: 'ends-early',
      when: (yours) => yours,
      seen: {
        en: 'Every block of this piece is below the line, so the answer should be `false`.',
        zh: '这个方块的每一格都在警戒线下面，应该回答 `false`。',
      },
    },
  ],
  drawGiven: (piece, at) => dangerPicture(wellFrom(''), { grid: piece, hue: 'blue' }, at),
});
