import { seen, type Check } from '#authoring/program.ts';

export const checks: Check[] = [6, 3, 11].map((count) => ({
  about: { en: `${count} beads`, zh: `${count} 颗珠子` },
  play(start) {
    const beads = start({ set: { count } }).shapes('circle');
    const [en, zh] = [
      `\`count\` is ${count}, and the number of beads drawn is ${beads.length}.`,
      `\`count\` 是 ${count}，画出的珠子有 ${beads.length} 颗。`,
    ];
    if (beads.length === count + 1)
      return seen(
        'one-too-many',
        `${en} Counting from 0, the last one is number ${count - 1}.`,
        `${zh}从 0 数起，最后一颗是第 ${count - 1} 号。`,
      );
    if (beads.length !== count) return seen('wrong-count', en, zh);
    if (new Set(beads.map(({ centre }) => `${centre.x},${centre.y}`)).size === count)
      return undefined;
    return seen(
      'piled-up',
      `All ${count} beads are drawn, but some lie exactly on top of others. Each turn needs a different x.`,
      `${count} 颗珠子都画了，可是有的完全叠在一起。每一遍的 x 都应该不一样。`,
    );
  },
}));
