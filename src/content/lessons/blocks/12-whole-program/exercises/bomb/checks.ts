import { near, seen, type Check, type Seen } from '#authoring/program.ts';
import { type Cell, type Grid } from '#games/engine/types.ts';
import { placed } from '../../wells.ts';
import { sameValue } from '#common/values.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { lock } from '#games/blocks/rules/lock.ts';

const PILE = wellFrom('.####.#####/.#########./.#########.');

const lands = (about: Check['about'], piece: Grid, at: Cell, wanted: Grid, wrong: Seen): Check => ({
  about,
  play(start) {
    const game = placed(start, { well: PILE, piece, at });
    game.wait(35);
    return sameValue(game.read('well'), wanted) ? undefined : wrong;
  },
});

const blast = (at: Cell): Grid =>
  PILE.map((cells, row) =>
    cells.map((cell, col) => (near(row, at.row, 1) && near(col, at.col, 1) ? 0 : cell)),
  );
const explodes = (about: Check['about'], at: Cell, wrong: Seen): Check =>
  lands(about, [[1]], at, blast(at), wrong);
const AT_EDGE = seen(
  'at-the-edge',
  'At the edge of the well, the blast should empty only the cells that are there, and add no new ones.',
  '在边上爆炸时，只该清空本来就有的格子，不能多出新的格子。',
);
const SQUARE = PIECES.square.grid;

export const checks: Check[] = [
  {
    about: { en: 'The bomb is one of the pieces', zh: '炸弹是方块的一种' },
    play(start) {
      const pieces = start().read('PIECES');
      if (Array.isArray(pieces) && pieces.some((piece) => sameValue(piece, [[1]])))
        return undefined;
      return seen(
        'no-bomb',
        '`PIECES` does not have the bomb, `[[1]]`, yet.',
        '`PIECES` 里还没有炸弹 `[[1]]`。',
      );
    },
  },
  explodes(
    { en: 'It empties the cells round it', zh: '炸掉周围一圈' },
    { row: 13, col: 5 },
    seen(
      'wrong-blast',
      'The bomb landed in row 13, column 5. That cell and the eight round it should be empty, and the rest as they were.',
      '炸弹落在第 13 行第 5 列。这一格和周围八格都应该变空，其余的不变。',
    ),
  ),
  explodes({ en: 'In the bottom left corner', zh: '落在左下角' }, { row: 15, col: 0 }, AT_EDGE),
  explodes({ en: 'Against the right wall', zh: '贴着右边的墙' }, { row: 12, col: 10 }, AT_EDGE),
  lands(
    { en: 'Other pieces just land', zh: '别的方块照常固定' },
    SQUARE,
    { row: 11, col: 2 },
    lock(PILE, SQUARE, { row: 11, col: 2 }),
    seen(
      'all-explode',
      'A square landed, and the well is not as it should be. Only the bomb may blow anything up.',
      '一个方形落地后，`well` 不对了。只有炸弹才会爆炸。',
    ),
  ),
];
