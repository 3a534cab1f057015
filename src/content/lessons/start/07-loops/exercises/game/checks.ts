import { seen, type Check } from '#authoring/program.ts';
import { type Cell } from '#games/engine/types.ts';
import { brickAt } from '../../../shared/brick-game.ts';

const SIZES = [
  [4, 8],
  [2, 5],
  [6, 3],
];

export const checks: Check[] = SIZES.map(([rows, cols]) => ({
  about: { en: `${rows} rows of ${cols} bricks`, zh: `${rows} 行，每行 ${cols} 块砖` },
  play(start) {
    const game = start({ set: { rows, cols } });
    const places = Array.from({ length: 81 }, (_, at) => ({
      row: Math.floor(at / 9),
      col: at % 9,
    }));
    const drawn = places.filter(({ row, col }) => brickAt(game, row, col));
    const isWanted = ({ row, col }: Cell): boolean => row < rows && col < cols;
    const missing = places.find((place) => isWanted(place) && !drawn.includes(place));
    if (drawn.length === 0)
      return seen(
        'no-wall',
        'There are no bricks where the wall belongs. They have to be drawn in every frame, after `background`.',
        '墙的位置上还没有砖。每一帧都要画墙，而且要画在 `background` 之后。',
      );
    if (missing) {
      const [x, y] = [missing.col * 60, 40 + missing.row * 20];
      return seen(
        'brick-missing',
        `Row ${missing.row}, column ${missing.col} has no brick. Its corner should be at x = ${x}, y = ${y}.`,
        `第 ${missing.row} 行第 ${missing.col} 列没有砖。它的左上角应该在 x = ${x}，y = ${y}。`,
      );
    }
    if (drawn.every(isWanted)) return undefined;
    return seen(
      'too-many',
      `The checks made \`rows\` ${rows} and \`cols\` ${cols}, and there are bricks beyond that.`,
      `检查把 \`rows\` 改成了 ${rows}，\`cols\` 改成了 ${cols}，可是砖画多了。`,
    );
  },
}));
