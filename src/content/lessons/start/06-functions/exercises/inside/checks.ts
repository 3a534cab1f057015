import { seen, type Check, type Play, type Seen } from '#authoring/program.ts';

function judge(game: Play, x: number): Seen | undefined {
  const [yours, wanted] = [game.call('isInside', x), x >= 160 && x <= 320];
  const call = `\`isInside(${x})\``;
  if (yours === wanted) return undefined;
  if (typeof yours !== 'boolean')
    return seen(
      'no-answer',
      `${call} gives neither \`true\` nor \`false\`. A function hands its answer back with \`return\`.`,
      `${call} 的结果既不是 \`true\` 也不是 \`false\`。函数要用 \`return\` 返回结果。`,
    );
  const id = x === 160 || x === 320 ? 'on-the-edge' : 'wrong-answer';
  return seen(
    id,
    `${call} gives \`${yours}\`, and should give \`${wanted}\`.`,
    `${call} 返回了 \`${yours}\`，应该返回 \`${wanted}\`。`,
  );
}

const cases = (en: string, zh: string, ...places: number[]): Check => ({
  about: { en, zh },
  play(start) {
    const game = start();
    return places.map((x) => judge(game, x)).find(Boolean);
  },
});

export const checks: Check[] = [
  cases('Inside the stripe', '在色带里面', 240, 161, 319),
  cases('Left or right of it', '在色带左边或右边', 80, 400, 159, 321, 159.5, 320.5),
  cases('Exactly on its edges', '正好在两条边上', 160, 320),
];
