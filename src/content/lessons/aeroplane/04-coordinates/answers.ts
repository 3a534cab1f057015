import type { Answers } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { keepPlaying } from '../situation.ts';

export const answers: Answers = {
  right: [
    `function toAbsolute(player: number, position: number): number {
  if (position >= 0 && position < 50) {
    let square = [0, 13, 26, 39][player] + position;
    if (square > 51) square -= 52;
    return square;
  }
  return -1;
}`,
    'const toAbsolute = (player, at) => at < 0 || at >= 50 ? -1 : (at + player * 13) % 52;',
  ],
  wrong: [
    {
      mistake: 'no-start',
      code: 'const toAbsolute = (player, at) => at < 0 || at > 49 ? -1 : at;',
    },
    {
      mistake: 'no-wrap',
      code: 'const toAbsolute = (player, at) => at < 0 || at > 49 ? -1 : 13 * player + at % 52;',
    },
    { mistake: 'off-ring', code: 'const toAbsolute = (player, at) => (13 * player + at) % 52;' },
    {
      mistake: 'ends-left-out',
      code: 'const toAbsolute = (player, at) => at <= 0 || at >= 49 ? -1 : (13 * player + at) % 52;',
    },
    {
      mistake: 'wrong-lap',
      code: 'const toAbsolute = (player, at) => at < 0 || at > 49 ? -1 : (13 * player + at) % 51;',
    },
    {
      mistake: 'has-no-square',
      code: 'const toAbsolute = (player, at) => at < 0 || at === 50 ? -1 : (13 * player + at) % 52;',
    },
  ],
  script: keepPlaying(1),
  anyInput: (random) => [randomIndex(random, 4), randomIndex(random, 58) - 2],
};
