import { seen, type Check } from '#authoring/program.ts';
import { dealt, GAP_IN_MIDDLE } from '../../boards.ts';
import { sameValue } from '#common/values.ts';
import { slide } from '#games/puzzle/rules/slide.ts';

const ARROWS = [
  ['ArrowUp', 'up', '↑'],
  ['ArrowDown', 'down', '↓'],
  ['ArrowLeft', 'left', '←'],
  ['ArrowRight', 'right', '→'],
] as const;

export const checks: Check[] = [
  ...ARROWS.map(([key, way, arrow]): Check => ({
    about: { en: `Pressing ${arrow}`, zh: `按 ${arrow}` },
    play(start) {
      const game = dealt(start, GAP_IN_MIDDLE);
      game.press(key);
      game.wait(30);
      const board = game.read('board');
      if (sameValue(board, GAP_IN_MIDDLE))
        return seen('nothing-moves', `${arrow} moves no tile.`, `按了 ${arrow}，没有方块移动。`);
      if (!sameValue(board, slide(GAP_IN_MIDDLE, way)))
        return seen(
          'wrong-move',
          `${arrow} should slide one tile that way, into the gap.`,
          `按 ${arrow}，应该有一个方块朝这个方向滑进空位。`,
        );
      if (game.number('moves') === 1) return undefined;
      return seen(
        'not-counted',
        'The tile slides, but the move is not counted. `move` does both jobs.',
        '方块滑动了，可是没有计步。`move` 会把这两件事都做好。',
      );
    },
  })),
  {
    about: { en: 'Any other key does nothing', zh: '别的键没有反应' },
    play(start) {
      const game = dealt(start, GAP_IN_MIDDLE);
      game.press('x');
      if (sameValue(game.read('board'), GAP_IN_MIDDLE) && game.number('progress') === 1)
        return undefined;
      return seen(
        'any-key',
        'X has no direction, and yet it starts a move. For such keys `directionForKey` gives `null`.',
        'X 键不对应任何方向，却也触发了移动。对这样的键，`directionForKey` 返回的是 `null`。',
      );
    },
  },
];
