import { seen, type Check, type Play } from '#authoring/program.ts';
import { sameValue } from '#common/values.ts';

const GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
const TOO_SMALL = seen('too-small', 'The board does not have 16 places yet.', '棋盘还不是 16 格。');

function canBeSolved(board: number[]): boolean {
  const tiles = board.filter(Boolean);
  const inversions = tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later < tile));
  return (inversions.length + 3 - Math.floor(board.indexOf(0) / 4)) % 2 === 0;
}

function dealIn(game: Play): number[] | undefined {
  const board = game.read('board');
  return Array.isArray(board) && board.length === 16 ? board : undefined;
}

export const checks: Check[] = [
  {
    about: { en: 'It plays as a 4 × 4 board', zh: '能按 4 × 4 的棋盘来玩' },
    play(start) {
      const game = start();
      if (!dealIn(game)) return TOO_SMALL;
      const calls: [string, unknown[], unknown][] = [
        ['cellOf', [15], { row: 3, col: 3 }],
        ['slide', [GOAL, 'down'], [...GOAL.slice(0, 11), 0, 13, 14, 15, 12]],
        ['slide', [[...GOAL.slice(0, 14), 0, 15], 'left'], GOAL],
        ['isSolved', [GOAL], true],
        ['isSolved', [[...GOAL.slice(0, 14), 0, 15]], false],
      ];
      const [name] =
        calls.find(([rule, args, wanted]) => !sameValue(game.call(rule, ...args), wanted)) ?? [];
      if (!name) return undefined;
      return seen(
        'rule-for-three',
        `\`${name}\` gives a wrong answer on a 4 × 4 board. Look in it for a number that fits only 3 × 3.`,
        `在 4 × 4 的棋盘上，\`${name}\` 的结果不对。找找里面有没有只适合 3 × 3 的数。`,
      );
    },
  },
  {
    about: { en: 'Every deal can be solved', zh: '每一局都有解' },
    play(start) {
      const game = start();
      for (let deal = 1; deal <= 40; deal++) {
        const board = dealIn(game);
        if (!board) return TOO_SMALL;
        if (!canBeSolved(board))
          return seen(
            'unsolvable',
            'This deal can never be solved. Its inversions, plus the number of rows below the gap, make an odd number.',
            '这一局永远拼不出来：它的逆序数加上空位下面的行数，是奇数。',
          );
        game.call('initialize');
        game.wait(1);
      }
      return undefined;
    },
  },
];
