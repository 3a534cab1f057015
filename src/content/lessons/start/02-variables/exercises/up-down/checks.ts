import { near, seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [
  {
    about: { en: 'The whole face follows `y`', zh: '整张脸跟着 `y` 走' },
    play(start) {
      const [high, low] = [120, 220].map((y) => start({ set: { y } }).shapes());
      const following = low.filter((shape, index) => near(shape.y - (high[index]?.y ?? NaN), 100));
      if (low.length < 4)
        return seen(
          'too-few',
          'The face needs its head, two eyes and a mouth.',
          '脸要有头、两只眼睛和嘴。',
        );
      const behind = low.length - following.length;
      if (behind === 0) return undefined;
      return seen(
        'left-behind',
        `When \`y\` grows by 100, not every shape moves down by 100: ${behind} of the ${low.length} ${behind === 1 ? 'does' : 'do'} not.`,
        `\`y\` 增加 100 时，${low.length} 个图形里有 ${behind} 个没有向下移动 100。`,
      );
    },
  },
];
