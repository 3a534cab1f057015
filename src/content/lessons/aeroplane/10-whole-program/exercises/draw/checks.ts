import { near, seen, type Check } from '#authoring/program.ts';
import { seated } from '../../matches.ts';

const PLANES = [
  [3, -2, -1, 52],
  [-2, 20, -2, 7],
  [55, -2, 30, -2],
  [-2, -2, 44, 10],
];

export const checks: Check[] = [
  {
    about: { en: 'All 16 planes are in their places', zh: '16 架飞机都在自己的位置上' },
    play(start) {
      const game = seated(start, PLANES);
      const numbers = game.shapes('text').filter(({ x }) => x < 17 * 21);
      if (numbers.length === 0) return seen('empty', 'No planes are drawn.', '一架飞机也没有画。');
      const colours = new Set<string>();
      for (const player of [0, 1, 2, 3]) {
        for (const plane of [0, 1, 2, 3]) {
          const { x, y } = Object(game.call('pointOf', player, plane));
          const shown = numbers.find(
            ({ text, centre }) =>
              text === String(plane + 1) && near(centre.x, x * 21, 6) && near(centre.y, y * 21, 6),
          );
          const call = `\`pointOf(${player}, ${plane})\``;
          if (!shown)
            return seen(
              'plane-missing',
              `Player ${player}’s plane ${plane}, counting from 0, is not drawn at ${call}.`,
              `从 0 数起，${player} 号玩家的第 ${plane} 架飞机没有画在 ${call}。`,
            );
          colours.add(game.colourAt(shown.centre.x, shown.centre.y));
        }
      }
      return colours.size >= 4
        ? undefined
        : seen(
            'one-colour',
            'The four players’ planes do not have four colours.',
            '四方的飞机没有画成四种颜色。',
          );
    },
  },
];
