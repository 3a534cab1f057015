import { near, seen, type Check, type Drawn, type Play } from '#authoring/program.ts';
import { contains } from '#games/engine/draw.ts';

/** The largest circle, and then all that lies on it. */
function faceIn(game: Play): Drawn[] {
  const [head] = game.shapes('circle').sort((a, b) => b.width - a.width);
  if (!head) return [];
  const isOnHead = ({ centre, width }: Drawn): boolean =>
    width < head.width && contains(head, centre);
  return [head, ...game.shapes().filter(isOnHead)];
}

const follows = (x: number): Check => ({
  about: { en: `All of it moves when \`x\` is ${x}`, zh: `\`x\` 是 ${x} 时，整张脸一起移动` },
  play(start) {
    const before = faceIn(start({ set: { x: 240 } }));
    const after = start({ set: { x } }).shapes();
    const behind = before.filter(
      (part) => !after.some((moved) => near(moved.x - part.x, x - 240) && near(moved.y, part.y)),
    );
    if (behind.length === 0) return undefined;
    return seen(
      'left-behind',
      `The checks changed \`x\` to ${x}, and ${behind.length} of the face’s shapes did not keep up.`,
      `检查把 \`x\` 改成了 ${x}，脸上有 ${behind.length} 个图形没有跟上。`,
    );
  },
});

export const checks: Check[] = [
  {
    about: { en: 'A head with two eyes and a mouth', zh: '脸上有两只眼睛和一张嘴' },
    play(start) {
      const [, ...parts] = faceIn(start({ set: { x: 240 } }));
      if (parts.length < 3)
        return seen(
          'parts-missing',
          `The head has ${parts.length} shapes on it, and needs three. An eye at 210 is 30 to the left of 240.`,
          `脸上现在有 ${parts.length} 个图形，应该有三个。210 在 240 的左边，相差 30。`,
        );
      if (new Set(parts.map(({ x, y }) => `${x},${y}`)).size >= 3) return undefined;
      return seen(
        'eyes-together',
        'Two shapes are in the very same place. One eye belongs left of `x`, and the other right of it.',
        '有两个图形完全叠在了一起。一只眼睛该在 `x` 左边，另一只在右边。',
      );
    },
  },
  follows(120),
  follows(370),
];
