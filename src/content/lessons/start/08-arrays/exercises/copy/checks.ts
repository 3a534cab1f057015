import { seen, type Check } from '#authoring/program.ts';

const LISTS = [
  [60, 120, 90],
  [250, 30],
];

export const checks: Check[] = LISTS.map((before) => ({
  about: { en: `Starting with ${before.length} bars`, zh: `原来有 ${before.length} 根柱子` },
  play(start) {
    const game = start({ set: { before } });
    const [left, right] = ['before', 'after'].map((name) => JSON.stringify(game.read(name)));
    if (left !== JSON.stringify(before))
      return seen(
        'changed-both',
        '`before` has changed as well. Only `after` should get the new number.',
        '`before` 也跟着变了。只有 `after` 该多一个数。',
      );
    if (right === JSON.stringify([...before, 200])) return undefined;
    const wanted = `\`[${[...before, 200].join(', ')}]\``;
    return seen(
      'not-a-copy',
      `\`after\` should be ${wanted}: all the numbers of \`before\`, and then 200.`,
      `\`after\` 应该是 ${wanted}：先是 \`before\` 里所有的数，再添一个 200。`,
    );
  },
}));
