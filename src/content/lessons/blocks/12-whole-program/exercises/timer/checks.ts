import { seen, type Check } from '#authoring/program.ts';
import { placed } from '../../wells.ts';
import { sameValue } from '#common/values.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { lock } from '#games/blocks/rules/lock.ts';

const [TEE, FLOOR] = [PIECES.tee.grid, wellFrom('#..........')];

export const checks: Check[] = [
  ...[500, 200].map((ms): Check => ({
    about: { en: `One row every ${ms} ms`, zh: `每 ${ms} 毫秒下落一行` },
    play(start) {
      const game = placed(start, { well: FLOOR, piece: TEE, at: { row: 0, col: 4 } }, ms);
      game.wait(125);
      const [at, row] = [game.read('at'), 2000 / ms];
      if (sameValue([at, game.read('well')], [{ row, col: 4 }, FLOOR])) return undefined;
      if (sameValue([at, game.read('well')], [{ row: 0, col: 4 }, FLOOR]))
        return seen(
          'hangs',
          'Two seconds pass, and the piece has not fallen.',
          '两秒过去了，方块没有下落。',
        );
      return seen(
        'wrong-pace',
        `\`FALL_MS\` is ${ms}, so after two seconds the piece should be falling still, with \`at.row\` at ${row}.`,
        `\`FALL_MS\` 是 ${ms}，两秒后方块应该还在下落，\`at.row\` 是 ${row}。`,
      );
    },
  })),
  {
    about: { en: 'It lands when it cannot fall', zh: '落不下去就固定' },
    play(start) {
      const game = placed(start, { well: FLOOR, piece: TEE, at: { row: 13, col: 4 } });
      game.wait(95);
      if (sameValue(game.read('well'), lock(FLOOR, TEE, { row: 14, col: 4 }))) return undefined;
      return seen(
        'never-lands',
        'The piece should reach the floor and become part of the well.',
        '方块应该落到底，并固定在 `well` 里。',
      );
    },
  },
];
