import { seen, type Check } from '#authoring/program.ts';
import { seated } from '../../matches.ts';
import { sameValue } from '#common/values.ts';

const OUT = [0, -2, -2, -2];

export const checks: Check[] = [
  {
    about: { en: 'Only a third 6 in a row ends the turn', zh: '只有连续第三个 6 才作废' },
    play(start) {
      const game = seated(start, [OUT, OUT, OUT, OUT]);
      let sixes = 0;
      let afterThird: unknown;
      // Red rolls every time, and no plane is ever moved.
      for (let count = 0; count < 4000; count++) {
        game.assign('turn', 0);
        game.assign('phase', 'roll');
        game.call('rollDie');
        sixes = game.number('roll') === 6 ? sixes + 1 : 0;
        const now = [game.number('turn'), game.read('phase')];
        if (sixes === 3 && !sameValue(now, [1, 'roll']))
          return seen(
            'plays-on',
            "Red rolled a third 6 in a row. `turn` should then be 1, with `phase` still `'roll'`.",
            "红方连续掷出了第三个 6。这时 `turn` 应该是 1，`phase` 还是 `'roll'`。",
          );
        if (sixes < 3 && !sameValue(now, [0, 'choose']))
          return seen(
            'ends-early',
            `Red lost its move, with ${sixes} sixes in a row. The count should start again after any other number, and after a third 6.`,
            `红方才连续掷出 ${sixes} 个 6，就不能走了。掷出别的点数，或者满了三个 6，都要重新计数。`,
          );
        if (sixes === 3) afterThird = game.read('players');
        sixes %= 3;
        // Six sixes in a row are too rare to wait for, so later runs begin just after a third.
        if (sixes === 0 && afterThird && count > 2000) game.assign('players', afterThird);
      }
      return undefined;
    },
  },
];
