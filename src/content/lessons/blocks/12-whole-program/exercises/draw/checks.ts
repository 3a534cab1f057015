import { seen, type Check } from '#authoring/program.ts';
import { contains } from '#games/engine/draw.ts';
import { type Cell } from '#games/engine/types.ts';
import { placed, CELL } from '../../wells.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { cellsOf } from '#games/engine/grid.ts';

const WELLS = [
  {
    en: 'A few settled blocks',
    zh: '几个已经固定的格子',
    rows: '#........../##...#....#/####.##.###',
  },
  { en: 'A tall pile', zh: '堆得很高', rows: `${'..........#/'.repeat(15)}#.#.#.#.#.#` },
];

export const checks: Check[] = WELLS.map(({ en, zh, rows }) => ({
  about: { en, zh },
  play(start) {
    const well = wellFrom(rows);
    const game = placed(start, { well, piece: [[0]], at: { row: 0, col: 4 } });
    const blocks = game.shapes('rect').filter(({ width }) => width <= CELL);
    const isDrawn = ({ row, col }: Cell): boolean =>
      blocks.some((block) => contains(block, { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL }));
    const empty = game.colourAt(4.5 * CELL, 5.5 * CELL);
    const wrong = cellsOf(well).find(({ row, col, value }) =>
      value === 1
        ? !isDrawn({ row, col })
        : game.colourAt((col + 0.5) * CELL, (row + 0.5) * CELL) !== empty,
    );
    const cell = `\`well[${wrong?.row}][${wrong?.col}]\``;
    if (wrong?.value === 1)
      return seen(
        'block-missing',
        `${cell} is 1, and no block is drawn there.`,
        `${cell} 是 1，那里却没有画。`,
      );
    if (wrong)
      return seen(
        'extra-block',
        `${cell} is 0, and a block is drawn there.`,
        `${cell} 是 0，那里却画了格子。`,
      );
    if (game.colourAt(CELL / 2, 15.5 * CELL) !== empty) return undefined;
    return seen(
      'all-alike',
      'The 1s and the 0s of the well look just the same.',
      '`well` 里的 1 和 0 看上去一模一样。',
    );
  },
}));
