import { seen, type Check } from '#authoring/program.ts';
import { type Cell, type Grid } from '#games/engine/types.ts';
import { placed } from '../../wells.ts';
import { sameValue } from '#common/values.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';

const STICK = PIECES.stick.grid;
const HEMMED_IN = wellFrom('.....######/....#..####/....##.####/....##.####');

const presses = (key: string, arrow: string, piece: Grid, at: Cell): Check => ({
  about: { en: `Pressing ${arrow}`, zh: `按 ${arrow}` },
  play(start) {
    const game = placed(start, {
      well: wellFrom('#..........'),
      piece: STICK,
      at: { row: 5, col: 4 },
    });
    game.press(key);
    const now = [game.read('piece'), game.read('at')];
    if (sameValue(now, [piece, at])) return undefined;
    if (sameValue(now, [STICK, { row: 5, col: 4 }]))
      return seen('nothing-moves', `${arrow} does nothing.`, `按 ${arrow} 没有反应。`);
    return seen(
      'wrong-move',
      `${arrow} does something other than the goal shows. Rows count downwards, and columns to the right.`,
      `按 ${arrow} 的效果和目标不一样。行号向下变大，列号向右变大。`,
    );
  },
});

export const checks: Check[] = [
  presses('ArrowLeft', '←', STICK, { row: 5, col: 3 }),
  presses('ArrowRight', '→', STICK, { row: 5, col: 5 }),
  presses('ArrowDown', '↓', STICK, { row: 6, col: 4 }),
  presses('ArrowUp', '↑', rotate(STICK), { row: 5, col: 4 }),
  {
    about: { en: 'With no room, nothing moves', zh: '没有地方就不动' },
    play(start) {
      const at = { row: 13, col: 5 };
      const key = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'].find((each) => {
        const game = placed(start, { well: HEMMED_IN, piece: STICK, at });
        game.press(each);
        return !sameValue([game.read('piece'), game.read('at')], [STICK, at]);
      });
      if (!key) return undefined;
      return seen(
        'no-test',
        `There is no room, and \`'${key}'\` still moves the piece. \`tryMove\` tests first.`,
        `周围没有地方，按 \`'${key}'\` 方块却还是动了。\`tryMove\` 会先试探再移动。`,
      );
    },
  },
];
