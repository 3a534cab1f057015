import { near, seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [70, 15].map((size) => ({
  about: { en: `When \`size\` is ${size}`, zh: `\`size\` 是 ${size} 时` },
  play(start) {
    const radii = start({ set: { size } })
      .shapes('circle')
      .map(({ width }) => width / 2);
    if (radii.filter((radius) => near(radius, size)).length >= 2) return undefined;
    if (radii.length < 2)
      return seen('one-circle', 'The picture needs two circles.', '画里要有两个圆。');
    return seen(
      'not-following',
      `The checks changed \`size\` to ${size}. The radii are then ${radii.join(' and ')}, and both should be ${size}.`,
      `检查把 \`size\` 改成了 ${size}，这时两个半径是 ${radii.join(' 和 ')}。它们都应该是 ${size}。`,
    );
  },
}));
