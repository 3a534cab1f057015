import { seen, type Check, type Play } from '#authoring/program.ts';
import { type Point } from '#games/engine/types.ts';

const starsIn = (game: Play): Point[] => game.shapes('circle').map(({ centre }) => centre);

const spread = (axis: 'x' | 'y', size: number, about: Check['about']): Check => ({
  about,
  play(start) {
    const places = [1, 2, 3].flatMap((seed) => starsIn(start({ seed })).map((star) => star[axis]));
    const [least, most] = [Math.min(...places), Math.max(...places)];
    if (places.length === 0) return seen('no-stars', 'There are no stars.', '一颗星星也没有。');
    if (least >= 0 && least < size * 0.15 && most > size * 0.85 && most <= size) return undefined;
    return seen(
      'not-spread',
      `The stars’ ${axis} goes from ${least} to ${most}. It should cover the stage, from 0 to ${size}.`,
      `星星的 ${axis} 最小是 ${least}，最大是 ${most}。它应该铺满舞台，从 0 到 ${size}。`,
    );
  },
});

export const checks: Check[] = [
  spread('x', 480, { en: 'They reach from side to side', zh: '从左到右都有星星' }),
  spread('y', 360, { en: 'They reach from top to bottom', zh: '从上到下都有星星' }),
  {
    about: { en: 'Every sky is different', zh: '每次的星空都不一样' },
    play(start) {
      const [first, second] = [1, 2].map((seed) => JSON.stringify(starsIn(start({ seed }))));
      return first === second
        ? seen(
            'same-sky',
            'Two runs gave the very same sky, so chance has no part in it.',
            '运行两次，星空一模一样，还不是随机的。',
          )
        : undefined;
    },
  },
];
