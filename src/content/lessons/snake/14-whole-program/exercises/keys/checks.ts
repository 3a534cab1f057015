import { seen, type Check, type Seen } from '#authoring/program.ts';
import { type Cell } from '#games/engine/types.ts';
import { USUAL, STEP_FRAMES, headIn } from '../../snakes.ts';
import { sameCell } from '#games/engine/grid.ts';

const headAfter = (about: Check['about'], keys: string[][], wanted: Cell, wrong: Seen): Check => ({
  about,
  play(start) {
    const game = start(USUAL);
    for (const together of keys) {
      game.press(...together);
      game.wait(STEP_FRAMES - together.length);
    }
    game.wait(1);
    const head = headIn(game);
    return head && sameCell(head, wanted) ? undefined : wrong;
  },
});

export const checks: Check[] = [
  headAfter(
    { en: 'W, A and S steer it', zh: 'W、A、S 能转向' },
    [['w'], [], ['a'], ['s']],
    { row: 7, col: 12 },
    seen(
      'no-steering',
      'The keys do not steer the snake. At each step, `step` looks for the key in `lastKey`.',
      '按键没能让蛇转向。每走一步，`step` 都会到 `lastKey` 里找按下的键。',
    ),
  ),
  headAfter(
    { en: 'Two quick keys cannot turn it back', zh: '连按两个键也不会掉头' },
    [['w', 'a']],
    { row: 8, col: 14 },
    seen(
      'turns-twice',
      'W and A came within one step, and the snake did not go straight on. Only the last key before a step should count.',
      '一步之内连按了 W 和 A，蛇没有照直走。每一步应该只看最后按的那个键。',
    ),
  ),
  {
    about: { en: 'Enter starts a new game', zh: '回车键重新开局' },
    play(start) {
      const game = start(USUAL);
      game.assign('isOver', true);
      game.press('Enter');
      return game.read('isOver') === false
        ? undefined
        : seen(
            'no-restart',
            'The game is over, and Enter does not start a new one.',
            '游戏结束了，按回车键却没有重新开局。',
          );
    },
  },
];
