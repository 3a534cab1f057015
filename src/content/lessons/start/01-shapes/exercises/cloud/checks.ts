import { seen, type Check, type Drawn } from '#authoring/program.ts';

const WHITE = /^(#fff|#ffffff|rgb\(255, ?255, ?255\))$/;

function overlap(a: Drawn, b: Drawn): boolean {
  const apart = Math.hypot(a.centre.x - b.centre.x, a.centre.y - b.centre.y);
  return apart > 0 && apart < (a.width + b.width) / 2;
}

export const checks: Check[] = [
  {
    about: { en: 'Three white circles overlap', zh: '三个白色的圆互相重叠' },
    play(start) {
      const puffs = start()
        .shapes('circle')
        .filter(({ colour }) => WHITE.test(colour));
      if (puffs.length < 3)
        return seen(
          'too-few',
          `A cloud needs three white circles, and the picture has ${puffs.length}.`,
          `一朵云要三个白色的圆，现在有 ${puffs.length} 个。`,
        );
      if (puffs.some((middle) => puffs.filter((other) => overlap(middle, other)).length >= 2))
        return undefined;
      return seen(
        'apart',
        'The white circles do not join up into one cloud. Each needs a centre of its own, close to the next.',
        '白色的圆还没有连成一朵云。圆心要各不相同，又要靠得够近。',
      );
    },
  },
];
