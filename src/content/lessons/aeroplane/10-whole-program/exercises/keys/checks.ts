import { seen, type Check, type Play, type Start } from '#authoring/program.ts';
import { seated, playerIn } from '../../matches.ts';
import { sameValue } from '#common/values.ts';

const FLYING = [0, 4, 8, 20];

function choosing(start: (how: Start) => Play): Play {
  const game = seated(start, [FLYING]);
  game.assign('roll', 2);
  game.assign('phase', 'choose');
  return game;
}

export const checks: Check[] = [
  {
    about: { en: 'Space rolls the die', zh: '空格键掷骰子' },
    play(start) {
      const game = seated(start, [FLYING]);
      game.press(' ');
      return game.read('phase') === 'choose'
        ? undefined
        : seen('no-roll', 'Space does not roll the die.', '按空格键没有掷骰子。');
    },
  },
  {
    about: { en: 'But not twice in one go', zh: '但不能连掷两次' },
    play(start) {
      const game = choosing(start);
      game.press(' ');
      if (playerIn(game, 0).pips === 0) return undefined;
      return seen(
        'rolls-again',
        "While `phase` is `'choose'`, Space rolls again. A player could roll until they liked the number.",
        "`phase` 是 `'choose'` 时，按空格键又掷了一次。这样玩家就能一直掷到满意为止。",
      );
    },
  },
  {
    about: { en: '1 to 4 each move their own plane', zh: '1 到 4 各走自己的那一架' },
    play(start) {
      for (const plane of [0, 1, 2, 3]) {
        const game = choosing(start);
        game.press(String(plane + 1));
        const wanted = FLYING.map((position, at) => (at === plane ? position + 2 : position));
        if (sameValue(playerIn(game, 0).planes, wanted)) continue;
        return seen(
          'wrong-plane',
          `The key ${plane + 1} should move the plane marked ${plane + 1}, whose index is ${plane}.`,
          `按 ${plane + 1} 应该走标着 ${plane + 1} 的飞机，它的下标是 ${plane}。`,
        );
      }
      return undefined;
    },
  },
];
