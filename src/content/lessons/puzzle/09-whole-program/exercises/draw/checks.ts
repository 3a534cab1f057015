import { seen, type Check, type Drawn } from '#authoring/program.ts';
import { dealt, GAP_IN_MIDDLE } from '../../boards.ts';

const BOARDS = [GAP_IN_MIDDLE, [0, 8, 7, 6, 5, 4, 3, 2, 1]];

export const checks: Check[] = BOARDS.map((board) => ({
  about: {
    en: `With the gap at index ${board.indexOf(0)}`,
    zh: `空位的下标是 ${board.indexOf(0)} 时`,
  },
  play(start) {
    const numbers = dealt(start, board)
      .shapes('text')
      .filter(({ x }) => x < 360);
    const indexOf = ({ centre }: Drawn): number =>
      Math.floor(centre.y / 120) * 3 + Math.floor(centre.x / 120);
    const at = board.findIndex(
      (tile, index) =>
        tile !== 0 &&
        !numbers.some((shown) => shown.text === String(tile) && indexOf(shown) === index),
    );
    if (numbers.length === 0) return seen('empty', 'No tiles are drawn.', '一个方块也没有画。');
    if (at !== -1)
      return seen(
        'misplaced',
        `\`board[${at}]\` is ${board[at]}, so that tile belongs in \`cellOf(${at})\`. It is not there.`,
        `\`board[${at}]\` 是 ${board[at]}，这个方块应该画在 \`cellOf(${at})\`，现在不在那里。`,
      );
    if (!numbers.some(({ text }) => text === '0')) return undefined;
    return seen(
      'draws-gap',
      'Tile 0 is drawn. It is the gap, and should be left out.',
      '0 号方块也画出来了。它是空位，应该跳过。',
    );
  },
}));
