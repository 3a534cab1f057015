import { seen, type Check } from '#authoring/program.ts';
import { dealt, GAP_IN_MIDDLE } from '../../boards.ts';

const counts = (about: Check['about'], keys: string[], wanted: number): Check => ({
  about,
  play(start) {
    const game = dealt(start, GAP_IN_MIDDLE);
    game.press(...keys);
    game.wait(30);
    const moves = game.number('moves');
    if (moves === wanted) return undefined;
    const [en, zh] = [
      `${keys.length} keys moved ${wanted} tiles, and \`moves\` is ${moves}.`,
      `按了 ${keys.length} 次键，方块移动了 ${wanted} 次，\`moves\` 却是 ${moves}。`,
    ];
    if (moves !== keys.length) return seen('wrong-count', en, zh);
    return seen(
      'counts-blocked',
      `${en} A key that is blocked by the edge costs nothing.`,
      `${zh}被边界挡住的按键不算步数。`,
    );
  },
});

export const checks: Check[] = [
  counts(
    { en: 'Every slide counts', zh: '每滑一次算一步' },
    ['ArrowUp', 'ArrowLeft', 'ArrowDown'],
    3,
  ),
  counts(
    { en: 'A blocked key does not', zh: '滑不动的不算' },
    ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown'],
    2,
  ),
];
