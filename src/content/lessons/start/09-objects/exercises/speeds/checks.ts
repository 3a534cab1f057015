import { near, seen, type Check, type Play } from '#authoring/program.ts';
import { underBrick } from '../../../shared/brick-game.ts';

const GAMES = 40;

/** How far the first prize falls in each of a few frames, if this game has one. */
function fallsOf(game: Play): number[] {
  const heightOf = (): number => (game.read('prizes') as { y?: number }[])[0]?.y ?? NaN;
  game.wait(12);
  const heights = game.watch(6, heightOf);
  return heights
    .slice(1)
    .map((y, index) => y - heights[index])
    .filter(Number.isFinite);
}

export const checks: Check[] = [
  {
    about: { en: 'Each prize has a speed of its own', zh: '每个奖品都有自己的速度' },
    play(start) {
      const prizes = Array.from({ length: GAMES }, (_, seed) =>
        fallsOf(start({ ...underBrick(3), seed })),
      ).filter((falls) => falls.length > 0);
      if (prizes.length === 0 || prizes.some(([fall]) => fall <= 0))
        return seen(
          'no-fall',
          'Prizes should still appear, and every one should fall.',
          '奖品照样要出现，而且每一个都要往下落。',
        );
      if (prizes.some((falls) => falls.some((fall) => !near(fall, falls[0], 0.001))))
        return seen(
          'jerky',
          'A prize changes speed as it falls. Choose its speed once, when it is made.',
          '同一个奖品落得忽快忽慢。速度只在创建它时选一次。',
        );
      if (prizes.some(([fall]) => !near(fall, prizes[0][0], 0.001))) return undefined;
      return seen(
        'same-speed',
        `Every prize fell at the same speed, in ${GAMES} games.`,
        `试了 ${GAMES} 局，每个奖品都落得一样快。`,
      );
    },
  },
];
