import { seen, type Check, type Play } from '#authoring/program.ts';
import { seated, playerIn, GROUNDED } from '../../matches.ts';
import { sameValue } from '#common/values.ts';

/** Rolls for red, over and over. */
function rolls(game: Play): { roll: number; turn: number; phase: unknown }[] {
  return Array.from({ length: 120 }, () => {
    game.assign('turn', 0);
    game.assign('phase', 'roll');
    game.call('rollDie');
    return { roll: game.number('roll'), turn: game.number('turn'), phase: game.read('phase') };
  });
}

export const checks: Check[] = [
  {
    about: { en: 'It gives 1 to 6, and the pips add up', zh: '点数是 1 到 6，并且累计起来' },
    play(start) {
      const game = seated(start, [[3, -2, -2, -2]]);
      const all = rolls(game).map(({ roll }) => roll);
      const faces = [...new Set(all)].sort();
      const total = all.reduce((sum, roll) => sum + roll);
      if (!sameValue(faces, [1, 2, 3, 4, 5, 6]))
        return seen(
          'wrong-faces',
          `In 120 rolls, \`roll\` was ${faces.slice(0, 8).join(', ')}. A die gives each of 1 to 6.`,
          `掷了 120 次，\`roll\` 出现过 ${faces.slice(0, 8).join('、')}。骰子应该掷出 1 到 6 的每一个数。`,
        );
      if (playerIn(game, 0).pips === total) return undefined;
      return seen(
        'wrong-pips',
        `Red’s rolls add up to ${total}, and its \`pips\` does not.`,
        `红方掷出的点数一共是 ${total}，它的 \`pips\` 却不是这个数。`,
      );
    },
  },
  {
    about: { en: 'If a plane can move, the game waits', zh: '有飞机能走，就等着选' },
    play(start) {
      const isWaiting = rolls(seated(start, [[3, -2, -2, -2]])).every(
        ({ turn, phase }) => turn === 0 && phase === 'choose',
      );
      return isWaiting
        ? undefined
        : seen(
            'no-choice',
            "Red has a plane on the ring. After its roll, `phase` should be `'choose'`, and `turn` still 0.",
            "红方有一架飞机在环道上。掷完以后，`phase` 应该是 `'choose'`，`turn` 还是 0。",
          );
    },
  },
  {
    about: { en: 'If none can, the turn passes', zh: '都走不了，就轮到下一方' },
    play(start) {
      const wrong = rolls(seated(start, [GROUNDED])).find(({ roll, turn, phase }) =>
        roll === 6 ? turn !== 0 || phase !== 'choose' : turn !== 1 || phase !== 'roll',
      );
      if (wrong?.roll === 6)
        return seen(
          'no-take-off',
          'Red rolled a 6 with its planes in the hangar, and did not get to choose one.',
          '红方的飞机都在机库里，掷出了 6，却没轮到它选飞机。',
        );
      return (
        wrong &&
        seen(
          'stuck',
          "Red cannot move with that roll. `turn` should become 1, and `phase` stay `'roll'`.",
          "这个点数红方走不了。`turn` 应该变成 1，`phase` 还是 `'roll'`。",
        )
      );
    },
  },
];
